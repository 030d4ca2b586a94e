name: Outlaws' Lens
description: >-
  A slab has been propped on stones and polished, to cook on. The people round it were thrown out of the Slags
  for roughness.
area: The Glass
map_symbol: x
color: "E5"
pvp: true
exits:
  south: 1305
  east: 1316
objects:
  - name: slab
    aliases: [stones]
    description: It does a goat in four minutes, or a hand in none.
    hidden: true
mobs:
  - outlaw
  - outlaw
