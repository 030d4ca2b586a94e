name: Reptile House
description: The heat lamps still work, and there is a queue for each. All the glass is on the floor.
area: The Arboretum
map_symbol: "x"
color: "1C"
exits:
  south: 412
  east: 410
  west: 424
objects:
  - name: lamps
    aliases: [glass]
    description: The big skinks lie on the bottom and the small ones on top, like a tray of pastries.
    hidden: true
mobs:
  - zoo_skink
  - zoo_skink
  - zoo_skink
  - zoo_skink
