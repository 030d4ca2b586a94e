entries:
  - {item: credits, weight: 40, quantity: 1-5}
  - {item: brass_button, weight: 3}
  - {table: seeds_low, weight: 3}
  - {item: baked_potato, weight: 3}
  - {item: thread, weight: 2}
