name: Frozen Wave
description: >-
  The melt was moving when it set, and stands in a breaker three storeys high. Ambushers like the hollow under
  the lip.
area: The Glass
map_symbol: x
color: "E5"
pvp: true
exits:
  north: 1310
  south: 1304
objects:
  - name: wave
    aliases: [lip]
    description: Someone has carried a plank to the top, and is said to be waiting for it to go on.
    hidden: true
mobs:
  - outlaw
