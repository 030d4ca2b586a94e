name: The Leak
description: A fan of water crosses the way, hard enough to strip paint. It has its own small rainbow.
area: The Cistern
map_symbol: "^"
color: "75"
exits:
  north: 230
  west: 232
objects:
  - id: water_jet
  - name: rainbow
    description: The only one on Icarus. Couples come up to see it and go home bruised.
    hidden: true
