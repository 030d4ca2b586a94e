name: Leech Steps
description: >-
  Stairs go down into the water and come up again a little farther on. The wise cross quickly and count their
  legs.
area: The Drains
environment: tunnel
map_symbol: x
color: "65"
exits:
  north: 906
  south: 923
objects:
  - name: stairs
    description: A salt cellar hangs on a chain at either end, provided by the Compact.
    hidden: true
mobs:
  - drain_leech
  - drain_leech
  - drain_leech
spawns: [{id: salt, quantity: 3, respawn_ticks: 300}]
