entries:
  - {item: credits, weight: 40, quantity: 22-68}
  - {item: silver_spoon, weight: 3}
  - {table: seeds_mid, weight: 3}
  - {item: silk, weight: 2}
  - {item: garnet_ring, weight: 1}
