entries:
  - {item: processor, weight: 7}
  - {item: core, weight: 2}
  - {item: gyro, weight: 4}
  - {item: silk, weight: 3}
  - {item: foil, weight: 2}
