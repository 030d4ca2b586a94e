name: Stilt Street
description: >-
  Planks zigzag between huts standing knee-deep on scaffold poles. Every doorstep has a line hanging from it
  and a bell on the line.
area: The Cistern
map_symbol: "+"
color: "4A"
exits:
  north: 202
  south: 207
  east: 206
  west: 204
objects:
  - id: fish_stall
  - name: huts
    aliases: [poles]
    description: Ladders have been added to the bottom of the ladders as the water drops.
    hidden: true
mobs:
  - angler
