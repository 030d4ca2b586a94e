entries:
  - {item: spark_charge, weight: 8, quantity: 4-12}
  - {item: coolant_charge, weight: 5, quantity: 4-12}
  - {item: kinetic_charge, weight: 3, quantity: 4-12}
