entries:
  - {item: dirty_dripmoss, weight: 8, quantity: 1-3}
  - {item: dirty_feverbell, weight: 5, quantity: 1-3}
  - {item: dirty_blue_sorrel, weight: 3, quantity: 1-3}
