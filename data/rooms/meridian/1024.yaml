name: Dead Sidings
description: >-
  Rusty rails fan out and stop among thistles. A shunting engine goes up and down, arranging wagons that were
  melted long ago.
area: Meridian Station
map_symbol: x
color: "83"
exits:
  east: 1025
  west: 1023
objects:
  - name: thistles
    aliases: [rails]
    description: They have been coupled into rakes of twelve.
    hidden: true
mobs:
  - shunter
  - shunter
