name: Aerator Falls
description: >-
  Water drops down a staircase of steel trays and comes out white. Trout hold in the current at the bottom.
area: The Cistern
map_symbol: "~"
color: "33"
landmarks: [trout]
exits:
  south: 213
  east: 211
objects:
  - name: trays
    aliases: [staircase]
    description: Every spring the trout climb to the top, find a pipe, and come down again.
    hidden: true
