name: Commuters' Bridge
description: >-
  A covered footbridge leads east to Meridian Station. At eight each morning a few people in hats cross it,
  wait, and come back.
area: The Terraces
map_symbol: "+"
color: "FC"
exits:
  south: 734
  east: 1033
  west: 716
objects:
  - name: footbridge
    description: The handrail is polished on one side going and the other side coming.
    hidden: true
