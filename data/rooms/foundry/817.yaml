name: Joinery
description: >-
  Benches with vices stand under a skylight. A doll's house on a shelf shows every room that a builder could
  hope to add.
area: Foundry Row
map_symbol: b
color: "B4"
landmarks: [workbench]
exits:
  south: 814
  east: 816
objects:
  - workbench
  - name: house
    description: It has a kitchen, a workshop and a tiny tram stop. The doll is asleep in the charging room.
    hidden: true
mobs:
  - joiner
