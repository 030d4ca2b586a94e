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
  - id: trout_spot
  - {id: trout_spot, wander_rooms: [212, 213], wander_interval: 150}
  - name: trays
    aliases: [staircase]
    description: Every spring the trout climb to the top, find a pipe, and come down again.
    hidden: true
