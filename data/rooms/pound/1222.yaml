name: Strongroom
description: >-
  Deed boxes fill a cage from floor to ceiling. The Bailiffs hold the title to everything on Icarus, pending
  enquiries.
area: The Pound
map_symbol: "#"
color: "67"
exits:
  west: 1221
objects:
  - evidence_locker
  - name: cage
    aliases: [boxes]
    description: One box is marked AIR.
    hidden: true
