name: Central Market
description: >-
  Stalls made of hull plate crowd round a fountain, under a glass sky with tape on it. A signpost points
  west to the quarry, north to the depot and the bank, and east to the Hacking Lab.
area: Central Market
map_symbol: "M"
color: "DC"
landmarks: [market]
exits:
  north: 2
  south: 7
  east: 6
  west: 5
objects:
  - name: signpost
    aliases: [sign, post]
    description: >-
      West: the quarry, two steps. North, then west: the depot. North, then east: the bank. East, two steps:
      the Hacking Lab. South, then east: the furnace and the anvil. South, two steps: rats.
    hidden: true
  - name: fountain
    description: >-
      A bronze boy with wings, pouring water from a jug. The hatch in his plinth is where the dead come out,
      damp and mostly annoyed.
    hidden: true
  - name: sky
    aliases: [glass, tape]
    description: >-
      Panes the size of fields, four hundred metres up. Beyond them two long shadows lie across the sun.
      People call those the Wings.
    hidden: true
mobs:
  - porter
