entries:
  - {item: uncut_quartz, weight: 40}
  - {item: uncut_olivine, weight: 28}
  - {item: uncut_opal, weight: 16}
  - {item: uncut_garnet, weight: 9}
  - {item: uncut_topaz, weight: 5}
  - {item: uncut_spinel, weight: 2}
