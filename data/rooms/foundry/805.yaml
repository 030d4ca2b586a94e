name: Ironmonger's
description: Pickaxes, axes and prybars hang from the ceiling, points down. Customers are brisk.
area: Foundry Row
map_symbol: "$"
color: "D6"
landmarks: [ironmonger]
exits:
  south: 821
  east: 806
  west: 804
objects:
  - name: ceiling
    description: Everything is hung on cotton. The owner says it keeps the stock turning over.
    hidden: true
mobs:
  - ironmonger
