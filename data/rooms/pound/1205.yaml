name: Auction Room
description: >-
  Seized goods are sold here on the day they are seized, often to the person who came in after them.
  Everything has a lot number, including the door.
area: The Pound
map_symbol: "$"
color: "D6"
exits:
  east: 1204
objects:
  - name: lots
    aliases: [door]
    description: Lot 1 is the gavel. It has never reached its reserve.
    hidden: true
mobs:
  - auctioneer
