name: Sooty Stall
description: >-
  A side working, black on every surface, so that a lamp seems to hang in nothing. Only the sound of picks
  gives it a shape.
area: The Diggings
map_symbol: "*"
color: "F0"
exits:
  east: 303
  west: 310
objects:
  - id: ore_chute_out
  - id: carbon_rock
  - id: carbon_rock
  - id: carbon_rock
  - name: surface
    aliases: [nothing]
    description: Someone has put in a few dots of white paint, and labelled one of them EARTH.
    hidden: true
