name: Noon Chapel
description: >-
  A ring of mirrors stands open to the sky, with no roof on principle. The Choir allows no fighting here, as
  it disturbs the light.
area: The Glass
map_symbol: C
color: "DC"
landmarks: [chapel]
exits:
  north: 1321
  west: 1307
objects:
  - burning_glass
  - name: hymn board
    aliases: [hymn, board]
    description: >-
      Today's hymn is number 1, as always. FIRST THE LOW SUN, THEN THE HIGH, LAST THE ONE THAT FILLS THE SKY.
    hidden: true
mobs:
  - precentor
