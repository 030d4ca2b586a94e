name: Fulgurite Wood
description: >-
  Tubes of fused sand branch overhead where the dish once earthed itself. They chime when something large goes
  between them.
area: The Glass
map_symbol: x
color: "E5"
pvp: true
exits:
  south: 1316
  east: 1313
  west: 1311
objects:
  - sunspire_tree
  - name: tubes
    description: They are chiming.
    hidden: true
mobs:
  - chime_stalker
  - chime_stalker
