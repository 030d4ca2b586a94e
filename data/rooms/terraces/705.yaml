name: Corner Shop
description: >-
  It sells tea, string and gossip from behind a wall of jars. Only two children are allowed in at a time,
  and the rule is applied to anyone under fifty.
area: The Terraces
map_symbol: "$"
color: "D6"
exits:
  north: 708
  east: 706
  west: 704
objects:
  - id: cash_box
  - name: jars
    description: The sweets in the top row are original stock. They are sold with a chisel.
    hidden: true
mobs:
  - corner_shopkeeper
