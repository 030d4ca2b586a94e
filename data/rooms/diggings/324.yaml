name: Gold Reef
description: >-
  Yellow metal runs through white stone, in quantities that would have started a war on Earth. Here it is
  valued for not rusting.
area: The Diggings
map_symbol: "*"
color: "DC"
exits:
  south: 329
  west: 325
  up: 323
objects:
  - id: gold_rock
  - id: gold_rock
  - id: gold_rock
  - name: stone
    aliases: [metal]
    description: A chamber pot has been roughed out in the wall and abandoned as too heavy.
    hidden: true
