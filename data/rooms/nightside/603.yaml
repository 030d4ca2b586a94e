name: Furrier's Porch
description: >-
  Coats stand about the room without anyone in them. Ice saws, lines and lamp oil fill the gaps between.
area: Nightside
map_symbol: "$"
color: "99"
landmarks: [furrier]
exits:
  north: 604
  south: 602
  west: 628
objects:
  - id: crane_cable_out
  - name: coats
    description: One of them is the furrier's husband, who does not say much.
    hidden: true
mobs:
  - furrier
