name: Singing Flat
description: >-
  Bottles are sunk to the neck in the glass, tuned with sand. The Choir rehearses among them, with weapons
  grounded.
area: The Glass
map_symbol: x
color: "E5"
multi_combat: true
pvp: true
exits:
  north: 1320
  south: 1322
  east: 1308
  west: 1306
objects:
  - name: bottles
    description: They sound one chord. It has been getting sharper every year.
    hidden: true
mobs:
  - chorister
  - chorister
  - chorister
