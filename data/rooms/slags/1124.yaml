name: Weeping Dam
description: >-
  A wall of slag holds back a green lake, mostly. The Cistern is downhill from here, a fact that the gang is
  paid to remember.
area: The Slags
map_symbol: "!"
color: "BE"
hazard: acid
exits:
  north: 1122
  south: 1130
  east: 1125
  west: 1123
objects:
  - name: lake
    aliases: [wall]
    description: Perfectly clear to the bottom, and nothing on the bottom at all.
    hidden: true
mobs:
  - dam_seep
  - dam_seep
