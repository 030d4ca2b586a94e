entries:
  - {item: credits, weight: 40, quantity: 8-24}
  - {item: ration_token, weight: 3}
  - {table: seeds_low, weight: 3}
  - {item: cheese, weight: 3}
  - {item: tonic_1, weight: 1}
