name: Focus
description: >-
  Every mirror on the farm once pointed at this spot. The crater is lined with colours that occur nowhere
  else, and with things worth chipping out.
area: The Glass
map_symbol: "*"
color: "C4"
hazard: heat
multi_combat: true
pvp: true
exits:
  south: 1321
  west: 1313
objects:
  - solar_rig
  - gem_rock
  - gem_rock
  - name: crater
    aliases: [colours]
    description: At the bottom is a small, neat hole. Nobody has found the end of it.
    hidden: true
mobs:
  - ember_salamander
