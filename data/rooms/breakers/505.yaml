name: Quarantine Shed
description: >-
  The Pest Office has taken over the hut where ships' cats were once detained. A chart of vermin covers one
  wall, and has been extended on to the ceiling.
area: Breakers' Field
map_symbol: "P"
color: "89"
landmarks: [pestoffice]
exits:
  north: 502
  south: 512
  east: 506
objects:
  - id: charging_post
  - name: chart
    description: It begins with a flea, actual size. So does everything after it.
    hidden: true
mobs:
  - field_inspector
