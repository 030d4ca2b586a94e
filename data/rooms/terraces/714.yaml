name: Condemned Street
description: >-
  The crack got here first. Houses lean together over the road, propped with beams, and the people in them
  pay no rent and want no visitors.
area: The Terraces
map_symbol: "x"
color: "83"
exits:
  north: 725
  south: 712
objects:
  - name: beams
    description: >-
      Numbered by the surveyor up to 300. Beside each number is a smaller one, which is how many people
      slept there.
    hidden: true
mobs:
  - widow_kesh
  - squatter
  - squatter
  - squatter
