entries:
  - {item: dirty_nightcap, weight: 8, quantity: 1-3}
  - {item: dirty_frostlace, weight: 5, quantity: 1-3}
  - {item: dirty_glowroot, weight: 3, quantity: 1-3}
  - {item: dirty_waxflower, weight: 2, quantity: 1-3}
