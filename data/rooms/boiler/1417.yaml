name: Valve Cathedral
description: >-
  Handwheels rise in tiers to a vault lost in vapour. Every one has a tag, and every tag says ASK BRIAN.
area: The Boiler
map_symbol: "+"
color: "A6"
exits:
  north: 1411
  south: 1421
  west: 1416
objects:
  - anvil
  - name: tags
    aliases: [handwheels]
    description: Brian was off that Tuesday.
    hidden: true
