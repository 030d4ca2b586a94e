entries:
  - {item: credits, weight: 40, quantity: 143-430}
  - {item: family_silver, weight: 3}
  - {table: seeds_high, weight: 3}
  - {item: saffron, weight: 2}
  - {item: moissanite_ring, weight: 1}
