name: Nobody's Passage
description: >-
  A dry corridor, swept and lit. Every lens in the ceiling has a small knitted hat pulled over it.
area: The Drains
environment: tunnel
map_symbol: "+"
color: "61"
exits:
  north: 904
  south: 926
objects:
  - terminal_unlisted
  - name: hat
    aliases: [lens]
    description: >-
      Done in a cable stitch. The Steward has logged this corridor as dark for ninety years and keeps sending
      bulbs.
    hidden: true
