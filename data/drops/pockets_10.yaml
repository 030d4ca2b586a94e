entries:
  - {item: credits, weight: 40, quantity: 4-12}
  - {item: brass_button, weight: 3}
  - {table: seeds_low, weight: 3}
  - {item: bread, weight: 3}
  - {item: lockpick, weight: 1}
