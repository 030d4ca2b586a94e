entries:
  - {item: credits, weight: 40, quantity: 35-105}
  - {item: pocket_watch, weight: 3}
  - {table: seeds_mid, weight: 3}
  - {item: stuffed_pepper, weight: 3}
  - {item: topaz_ring, weight: 1}
