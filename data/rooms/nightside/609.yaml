name: Mirror Clearing
description: >-
  A loose panel on the left Wing throws one spot of sunlight on to the dark side. The sunspires stand in it,
  straight as rods, shoving.
area: Nightside
map_symbol: "T"
color: "99"
landmarks: [sunspire]
exits:
  south: 608
objects:
  - id: sunspire_tree
  - name: spot
    aliases: [sunlight]
    description: >-
      It is thirty paces across. Each Noon it moves a little, and there is a line of dead trees to show where
      from.
    hidden: true
