name: Tipping Ramp
description: >-
  Foundry Row empties its ladles here, and the ground is still deciding what shape to be. Tracks lead off
  between grey hills.
area: The Slags
map_symbol: "+"
color: "F4"
landmarks: [slags]
exits:
  north: 1107
  south: 1113
  east: 1102
  west: 807
objects:
  - name: ground
    aliases: [tracks]
    description: Boots go out and paws come back, on the whole.
    hidden: true
