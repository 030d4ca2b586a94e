name: Drone Loft
description: >-
  Perches line a loft with a hatch in the roof. Small machines come in to roost, with other people's secrets
  and a few chips.
area: The Pound
map_symbol: x
color: "83"
exits:
  south: 1219
  east: 1225
objects:
  - name: perches
    aliases: [hatch]
    description: The floor is deep in little curls of printout.
    hidden: true
mobs:
  - snoop_drone
  - snoop_drone
