name: The Frozen Main
description: >-
  The pipe that should warm this end of the valley is inside a sleeve of ice as thick as a house. A gang chips
  at it, in short shifts.
area: Nightside
map_symbol: "!"
color: "99"
landmarks: [icework]
exits:
  north: 621
  south: 625
  east: 619
  west: 623
objects:
  - id: brazier_hut
  - name: sleeve
    aliases: [pipe]
    description: Tools from earlier gangs can be seen inside, at various depths, and a foreman.
    hidden: true
mobs:
  - ice_sleeve
  - ice_sleeve
  - ice_sleeve
hazard: cold
