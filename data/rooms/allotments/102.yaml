name: Seed Exchange
description: >-
  A hut lined with tiny drawers from a pharmacy. Trowels and watering cans hang from the eaves and clank in
  the draught.
area: The Allotments
map_symbol: "$"
color: "D6"
landmarks: [seedshop]
exits:
  north: 104
  east: 101
  west: 132
objects:
  - id: seed_stall
  - name: drawers
    description: The old labels are still on. Potatoes are under SEDATIVES.
    hidden: true
mobs:
  - seedswoman
