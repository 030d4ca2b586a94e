name: Impound Lot
description: >-
  Barrows, bedsteads and a bandstand roof stand in numbered bays. Dogs patrol the rows on running wires.
area: The Pound
map_symbol: x
color: "83"
exits:
  north: 1209
objects:
  - seized_goods
  - name: bays
    aliases: [barrows]
    description: Bay 90 holds a wall, seized for obstruction.
    hidden: true
mobs:
  - pound_mastiff
  - pound_mastiff
