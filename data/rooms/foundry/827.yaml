name: The Quench
description: >-
  A pub built round a cooling trough, in which the bottles are kept. Regulars have their own tongs.
area: Foundry Row
map_symbol: c
color: "D1"
exits:
  north: 807
  south: 828
objects:
  - name: trough
    description: It is still used for work during the day. The beer has a distinct edge.
    hidden: true
mobs:
  - landlady
