name: Changing Room
description: >-
  Lead aprons hang from hooks that have bent under them. A storekeeper issues badges that go black when it is
  time to go home.
area: The Boiler
map_symbol: "$"
color: "D6"
landmarks: [lead store]
exits:
  east: 1403
  west: 1401
objects:
  - name: badges
    aliases: [hooks]
    description: They are supplied black, to save time.
    hidden: true
mobs:
  - boiler_storekeeper
