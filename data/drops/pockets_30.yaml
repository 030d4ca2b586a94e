entries:
  - {item: credits, weight: 40, quantity: 14-42}
  - {item: silver_spoon, weight: 3}
  - {table: seeds_mid, weight: 3}
  - {item: honey_cake, weight: 3}
  - {item: opal_ring, weight: 1}
