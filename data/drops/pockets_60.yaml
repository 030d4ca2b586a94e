entries:
  - {item: credits, weight: 40, quantity: 51-155}
  - {item: pocket_watch, weight: 3}
  - {table: seeds_high, weight: 3}
  - {item: mug_of_coffee, weight: 3}
  - {item: battery_stim_2, weight: 2}
