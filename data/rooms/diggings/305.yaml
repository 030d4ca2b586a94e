name: Old Bronze Workings
description: The first survivors dug here with cutlery. Copper and tin still show between the marks.
area: The Diggings
map_symbol: "*"
color: "AD"
exits:
  south: 301
  east: 307
  west: 306
objects:
  - id: copper_rock
  - id: copper_rock
  - id: tin_rock
  - id: tin_rock
  - name: marks
    description: Four parallel lines, over and over. Forks.
    hidden: true
