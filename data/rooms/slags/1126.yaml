name: Tyre Mountain
description: >-
  Tyres for cars that were never delivered rise in a black cone. Something has webbed the gaps with steel
  cord.
area: The Slags
map_symbol: x
color: "83"
exits:
  north: 1105
  east: 1127
objects:
  - name: tyres
    description: All still have the little rubber hairs on.
    hidden: true
mobs:
  - cord_spider
  - cord_spider
