name: Timber Yard
description: >-
  Pit props are stacked by a barrier hung with hard hats. From the south comes a patter like the start of
  rain.
area: The Diggings
map_symbol: "!"
color: "89"
exits:
  south: 317
  east: 313
objects:
  - id: kinetic_rig
  - name: barrier
    aliases: [hats]
    description: The dented ones are displayed on top, with the owner's name and what he said.
    hidden: true
