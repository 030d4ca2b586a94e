name: Cold Frames
description: Windscreens lean over beds of black grit, lit by a jar of lanternfish. A few herbs prefer it.
area: Nightside
map_symbol: ","
color: "99"
landmarks: [coldframes]
exits:
  north: 629
  east: 603
objects:
  - id: herb_patch
  - id: tree_patch
  - name: windscreens
    aliases: [jar]
    description: The gardener comes round with a hot brick and shows it to each plant in turn.
    hidden: true
