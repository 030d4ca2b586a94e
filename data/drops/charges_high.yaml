entries:
  - {item: arc_charge, weight: 8, quantity: 4-12}
  - {item: null_charge, weight: 5, quantity: 4-12}
  - {item: flux_charge, weight: 3, quantity: 4-12}
  - {item: solar_charge, weight: 2, quantity: 4-12}
