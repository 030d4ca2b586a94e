name: Shadow Side
description: >-
  Behind the wing it is dark and two hundred below. Machines that have stopped taking orders hang here in
  rows, saving their batteries.
area: The Wings
map_symbol: x
color: "83"
hazard: vacuum
exits:
  south: 1523
  east: 1519
  west: 1517
objects:
  - name: rows
    aliases: [dark]
    description: One small light comes on, and then the one next to it.
    hidden: true
mobs:
  - sleeper_drone
  - sleeper_drone
