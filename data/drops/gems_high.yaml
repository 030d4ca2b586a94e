entries:
  - {item: uncut_sapphire, weight: 8}
  - {item: uncut_diamond, weight: 5}
  - {item: uncut_moissanite, weight: 3}
  - {item: uncut_noonstone, weight: 2}
