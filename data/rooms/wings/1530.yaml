name: Bus Room
description: >-
  A copper bar as thick as a bed comes up from the Boiler and stops a hand short of another. With that gap
  closed, the Wings could freeze their own wax for ever.
area: The Wings
map_symbol: "#"
color: "C4"
landmarks: [bus room]
exits:
  west: 1529
objects:
  - knife_switch
  - name: gap
    aliases: [bar]
    description: >-
      The Wrights have measured it many times. It is about the only thing up here that is not getting bigger.
    hidden: true
