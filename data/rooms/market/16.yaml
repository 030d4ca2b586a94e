name: Starter Plots
description: >-
  Bathtubs full of soil stand in rows, one to a newcomer. A scarecrow in a pressure suit watches over them,
  and the Allotments proper begin to the west.
area: Central Market
map_symbol: ","
color: "6A"
landmarks: [plot, farming]
exits:
  north: 15
  south: 12
  east: 13
  west: 101
objects:
  - id: vegetable_patch
  - id: herb_patch
  - name: scarecrow
    aliases: [suit]
    description: There are no crows on Icarus. It is considered very effective.
    hidden: true
  - name: bathtubs
    aliases: [tubs]
    description: Enamel, with gold taps. They came out of the Terraces on a night nobody discusses.
    hidden: true
