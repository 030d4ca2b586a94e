name: Ember Reach
description: >-
  The ground is soft enough here to take a heel mark. Salamanders lie half sunk in it with their eyes shut.
area: The Glass
map_symbol: x
color: "E5"
pvp: true
exits:
  south: 1329
  east: 1328
  west: 1326
objects:
  - glass_boulder
  - name: ground
    aliases: [marks]
    description: Yesterday's footprints have nearly healed.
    hidden: true
mobs:
  - ember_salamander
  - ember_salamander
