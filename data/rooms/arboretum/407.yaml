name: Keeper's Lodge
description: >-
  A log cabin moulded in one piece from brown plastic. Seed trays cover the bed, and the floor has been slept
  on.
area: The Arboretum
map_symbol: "h"
color: "1C"
landmarks: [lodge]
exits:
  north: 414
  south: 402
  east: 409
  west: 408
objects:
  - id: herb_patch
  - name: trays
    aliases: [bed]
    description: Two hundred labels, each with a date, each with nothing behind it but soil.
    hidden: true
mobs:
  - botanist
