name: Mess Hall
description: Long tables are laid with tin trays, squared to the edge. Each potato is signed for.
area: The Pound
map_symbol: R
color: "D1"
exits:
  west: 1204
objects:
  - range
  - name: trays
    aliases: [tables]
    description: A receipt is spiked by every place, for one dinner, returned in altered condition.
    hidden: true
