name: Condenser
description: >-
  Rain falls indoors, from a ceiling of cold tubes into a black pool. Pale shapes turn over in the warm end.
area: The Boiler
map_symbol: "~"
color: "41"
exits:
  north: 1407
  south: 1415
  east: 1410
objects:
  - catfish_spot
  - name: tubes
    aliases: [pool]
    description: It has rained here for 212 years. There is a small, established rainbow.
    hidden: true
