name: Home Stretch
description: >-
  The return line slopes back towards the hub, greased by two centuries of gloves. The dinner is visible
  through a porthole at the bottom.
area: The Wings
map_symbol: A
color: "2D"
exits:
  down: 1510
objects:
  - return_line
  - name: porthole
    aliases: [dinner]
    description: Somebody slower is already looking at it.
    hidden: true
