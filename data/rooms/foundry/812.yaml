name: Weaving Shed
description: >-
  Wheels and looms fill a long room with a noise like rain. The patterns are read off punched cards from the
  payroll computer.
area: Foundry Row
map_symbol: w
color: "B6"
landmarks: [loom]
exits:
  south: 813
  west: 811
objects:
  - spinning_wheel
  - loom
  - name: cards
    aliases: [patterns]
    description: The popular herringbone is the pension scheme.
    hidden: true
