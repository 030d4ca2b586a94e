name: Picnic Area
description: >-
  Tables stand in long grass under low, convenient branches. Nobody has finished a sandwich here since the
  Outage.
area: The Arboretum
map_symbol: "x"
color: "1C"
exits:
  south: 416
  east: 418
  west: 420
objects:
  - id: tree_patch
  - name: tables
    aliases: [branches]
    description: One branch is worn glossy on top, directly over the table with the best view.
    hidden: true
mobs:
  - {id: panther, wander_rooms: [421, 420], wander_interval: 60}
