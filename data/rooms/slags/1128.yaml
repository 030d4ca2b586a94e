name: Hot Ground
description: >-
  The soil is baked to biscuit and hums. A row of yellow signs runs south, each more faded and more urgent
  than the last.
area: The Slags
map_symbol: x
color: "83"
exits:
  north: 1127
  south: 1129
objects:
  - carbon_rock
  - carbon_rock
  - name: signs
    description: >-
      The first shows a three-bladed fan. The last shows a man running, and has itself fallen over.
    hidden: true
