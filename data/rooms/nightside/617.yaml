name: Osmium Pit
description: A small, deep hole with a very large crane over it. The day's output is in an egg cup.
area: Nightside
map_symbol: "*"
color: "99"
landmarks: [osmium]
exits:
  north: 618
  south: 616
  west: 626
objects:
  - id: crane_cable_back
  - id: osmium_rock
  - id: osmium_rock
  - id: osmium_rock
  - name: crane
    aliases: [cup]
    description: The egg cup is on its third table.
    hidden: true
