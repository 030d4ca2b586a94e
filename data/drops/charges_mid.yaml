entries:
  - {item: thermal_charge, weight: 8, quantity: 4-12}
  - {item: logic_charge, weight: 5, quantity: 4-12}
  - {item: phase_charge, weight: 3, quantity: 4-12}
