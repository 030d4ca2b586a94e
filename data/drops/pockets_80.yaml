entries:
  - {item: credits, weight: 40, quantity: 103-310}
  - {item: data_crystal, weight: 3}
  - {table: seeds_high, weight: 3}
  - {item: peach, weight: 3}
  - {item: diamond_ring, weight: 1}
