entries:
  - {item: dirty_ductmint, weight: 8, quantity: 1-3}
  - {item: dirty_sootwort, weight: 5, quantity: 1-3}
  - {item: dirty_rustleaf, weight: 3, quantity: 1-3}
