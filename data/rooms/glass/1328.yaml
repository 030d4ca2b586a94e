name: The Brink
description: >-
  The roof of the world comes down to meet the ground, and the sun is directly behind it. The Choir's
  champions stand with their noses to the pane.
area: The Glass
map_symbol: x
color: "C4"
multi_combat: true
pvp: true
exits:
  north: 1323
  west: 1327
objects:
  - name: pane
    aliases: [roof]
    description: It is warm, and gives slightly.
    hidden: true
mobs:
  - choir_champion
  - choir_champion
