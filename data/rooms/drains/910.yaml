name: Bat Sump
description: >-
  A shaft rises out of sight, rustling. The floor is soft and deep, and gardeners pay well for it.
area: The Drains
environment: tunnel
map_symbol: x
color: "65"
exits:
  south: 911
  east: 909
objects:
  - name: floor
    aliases: [shaft]
    description: The bats were meant to pollinate the Arboretum. They took one look and came here.
    hidden: true
mobs:
  - sump_bat
  - sump_bat
  - sump_bat
