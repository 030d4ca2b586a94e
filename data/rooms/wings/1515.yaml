name: Moth Pasture
description: >-
  Acres of foil have been grazed down to the ribs. The moths were bred to trim loose threads, and nobody told
  them when to stop.
area: The Wings
map_symbol: x
color: "83"
hazard: vacuum
exits:
  east: 1516
  west: 1514
objects:
  - blast_shield
  - name: ribs
    aliases: [foil]
    description: Silver dust lies over everything, with wing prints in it.
    hidden: true
mobs:
  - wing_moth
  - wing_moth
  - wing_moth
