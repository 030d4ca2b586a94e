name: Fitters' Bothy
description: >-
  A hut has been built of lead bricks, with a stove that needs no fuel. The fitters do not ask what is in it.
area: The Boiler
map_symbol: "#"
color: "A6"
exits:
  west: 1409
objects:
  - range
  - charging_post
  - name: bricks
    aliases: [fuel]
    description: >-
      They are mostly round the stove. What is in it was found already warm, in a box with a great many
      labels.
    hidden: true
