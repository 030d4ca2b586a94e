name: Lift Head
description: >-
  The car stops in a drum of riveted plate, with the whole valley in a window underfoot. Airlocks lead west to
  the port wing and east to the starboard.
area: The Wings
map_symbol: L
color: "FF"
landmarks: [wings]
exits:
  north: 1504
  south: 1502
  east: 1514
  west: 1511
  down: 1013
objects:
  - name: window
    aliases: [valley]
    description: The market is the size of a stamp. A thumb covers everybody.
    hidden: true
