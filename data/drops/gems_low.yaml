entries:
  - {item: uncut_quartz, weight: 8}
  - {item: uncut_olivine, weight: 5}
  - {item: uncut_opal, weight: 3}
