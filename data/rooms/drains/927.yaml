name: The Fence
description: >-
  Goods are bought here through a gap in an actual fence. No questions are asked, and there is a sign listing
  them.
area: The Drains
environment: tunnel
map_symbol: "$"
color: "D6"
landmarks: [fence]
exits:
  south: 928
  east: 926
objects:
  - name: sign
    description: WHERE DID YOU GET THIS. IS THAT BLOOD. ISN'T THIS MINE.
    hidden: true
mobs:
  - fence
