name: Wreckers' Corner
description: >-
  False landing lights stand on poles round a pit full of spikes. The gang that tends them has never had a
  ship, and makes do with passers-by.
area: Breakers' Field
map_symbol: "x"
color: "89"
exits:
  north: 523
  south: 519
  east: 514
objects:
  - name: lights
    aliases: [pit]
    description: The spikes are repainted every spring. It is a matter of being ready.
    hidden: true
mobs:
  - wrecker
  - wrecker
  - wrecker
