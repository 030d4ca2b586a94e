name: Inner Gate
description: >-
  Two steel doors make a lock, with a turret in the ceiling between them. Sandbags have been left where a
  visitor might want one.
area: The Pound
map_symbol: x
color: "83"
exits:
  south: 1210
  east: 1220
  west: 1218
objects:
  - sandbag_wall
  - name: doors
    aliases: [ceiling]
    description: The turret has a slot under its barrel, for the receipt.
    hidden: true
mobs:
  - bailiff
  - gate_turret
