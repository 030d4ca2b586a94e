name: Interview Suite
description: >-
  A table is bolted down between two chairs, one with shorter legs. The mirror on the wall coughs.
area: The Pound
map_symbol: x
color: "83"
exits:
  north: 1223
  east: 1222
  west: 1220
objects:
  - fines_box
  - name: mirror
    aliases: [table]
    description: The silvering has gone, and the two men behind it have not been told.
    hidden: true
mobs:
  - bailiff_sergeant
