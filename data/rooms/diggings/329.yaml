name: The Knot
description: >-
  Round tunnels cross and recross until the rock is more hole than not. Blind things with shovel hands use
  them as a town.
area: The Diggings
map_symbol: "x"
color: "83"
multi_combat: true
exits:
  north: 324
  south: 330
  west: 328
objects:
  - name: tunnels
    description: Seen from the middle, they nearly spell something. It may be HELP, or a part number.
    hidden: true
mobs:
  - digger_mole
  - digger_mole
  - digger_mole
  - digger_mole
