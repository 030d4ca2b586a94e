name: Dead Line
description: >-
  An assembly line runs the length of a roofless shed. Its arms still reach for parts, and are not particular.
area: Foundry Row
map_symbol: x
color: "83"
exits:
  north: 822
  south: 830
  east: 828
objects:
  - name: line
    aliases: [arms]
    description: >-
      At the far end is a crate of what it has made lately: a boot, a brick and half a sandwich, beautifully
      riveted.
    hidden: true
mobs:
  - line_arm
  - line_arm
  - rivet_gun
