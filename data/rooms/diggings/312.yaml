name: Weigh House
description: >-
  The second level has a weighbridge and a bank hatch, to save carrying ore up the ladder. The needle rests
  a little below zero, in the company's favour.
area: The Diggings
map_symbol: "B"
color: "E2"
landmarks: [bank]
exits:
  south: 320
  east: 321
  west: 313
  up: 304
objects:
  - id: air_shaft_out
  - id: bank_booth
  - name: needle
    aliases: [weighbridge]
    description: The union has kept a running total. It is owed a medium-sized moon.
    hidden: true
