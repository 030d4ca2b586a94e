name: Boot Room
description: >-
  Brushes spin in a row along the floor, waiting for something with feet. The smell of blacking is thick
  enough to lean on.
area: The House
map_symbol: x
color: "83"
exits:
  east: 1612
objects:
  - name: brushes
    aliases: [blacking]
    description: One pair of boots, size five, is cleaned nightly. They are now mostly polish.
    hidden: true
mobs:
  - housemaid
