entries:
  - {table: seeds_low, weight: 10}
  - {table: seeds_mid, weight: 5}
  - {table: seeds_high, weight: 1}
  - {item: egg, weight: 4}
  - {item: feather, weight: 4, quantity: 10-30}
  - {item: quartz_ring, weight: 2}
  - {item: olivine_ring, weight: 1}
  - {item: silver_spoon, weight: 1}
