name: Cable Duct
description: >-
  Dead cables hang in swags from racks on both sides. The ones in easy reach have been stripped to the sheath.
area: The Drains
environment: tunnel
map_symbol: "%"
color: "89"
exits:
  east: 908
  west: 910
objects:
  - dead_motor
  - name: racks
    aliases: [cables]
    description: One is tagged LIVE in a shaky hand. There is a pair of boots under it.
    hidden: true
mobs:
  - cable_rat
  - cable_rat
spawns: [{id: wire, quantity: 2, respawn_ticks: 300}]
