name: Control Room
description: >-
  A horseshoe of desks faces a wall of lamps, nearly all dark. One needle, as long as an oar, lies hard
  against the end of its scale.
area: The Boiler
map_symbol: H
color: "27"
landmarks: [control room]
exits:
  north: 1404
  south: 1417
  east: 1412
objects:
  - terminal_gates
  - name: needle
    aliases: [scale, lamps]
    description: CHARGE IN STORE. It reached FULL in the year 3, and has been bending ever since.
    hidden: true
