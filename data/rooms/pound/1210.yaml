name: Parade Ground
description: >-
  A square of asphalt is marked out for four hundred cars. A yellow line crosses its north side, and the
  Bailiffs beyond it are watching people's feet.
area: The Pound
map_symbol: "+"
color: "67"
exits:
  north: 1217
  south: 1204
  east: 1211
  west: 1213
objects:
  - name: line
    aliases: [asphalt]
    description: AUTHORISED PERSONS ONLY. Past here they hit first and post the reason.
    hidden: true
