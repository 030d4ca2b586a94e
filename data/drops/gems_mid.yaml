entries:
  - {item: uncut_garnet, weight: 8}
  - {item: uncut_topaz, weight: 5}
  - {item: uncut_spinel, weight: 3}
