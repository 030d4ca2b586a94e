name: Duellists' Rink
description: >-
  A perfectly level sheet has been ringed with stones, for quarrels with more than two sides. The footing
  settles most of them.
area: The Glass
map_symbol: X
color: "C4"
multi_combat: true
pvp: true
exits:
  north: 1305
  east: 1319
  west: 1317
objects:
  - name: sheet
    aliases: [stones]
    description: Long scratches lead to the edge, in sets of ten.
    hidden: true
