name: Cell Passage
description: >-
  Doors with spyholes line a green corridor. The prisoners are mostly debtors, and are charged for the room.
area: The Pound
map_symbol: x
color: "83"
exits:
  east: 1217
  west: 1219
objects:
  - name: spyholes
    description: They have been fitted backwards. The prisoners know a great deal about the warders.
    hidden: true
mobs:
  - {id: bailiff, wander_rooms: [1218, 1219, 1217], wander_interval: 40}
