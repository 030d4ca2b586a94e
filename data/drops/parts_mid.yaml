entries:
  - {item: servo, weight: 6}
  - {item: gyro, weight: 3}
  - {item: circuit_board, weight: 4}
  - {item: rubber_sheet, weight: 3}
  - {item: lens, weight: 2}
  - {item: wire, weight: 4, quantity: 10-25}
