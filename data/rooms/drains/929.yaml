name: Tallow Stair
description: >-
  Steps have been cut in solid fat. The air is better here, because something lower down is using the gas.
area: The Drains
environment: tunnel
map_symbol: "+"
color: "5E"
exits:
  east: 930
  up: 922
objects:
  - name: steps
    description: Wet wipes stick out of them like the straw in old bricks.
    hidden: true
