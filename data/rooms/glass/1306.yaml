name: Pilgrims' Way
description: >-
  A strip has been scuffed white by bare feet going east. Hats lie along both sides, where they were given up.
area: The Glass
map_symbol: "+"
color: "E5"
pvp: true
exits:
  north: 1316
  east: 1307
  west: 1305
objects:
  - name: hats
    description: Hundreds, in good condition. The stall in the west is restocked from here.
    hidden: true
mobs:
  - {id: chorister, wander_rooms: [1306, 1319, 1316], wander_interval: 40}
