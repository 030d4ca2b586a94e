name: Eel Grating
description: >-
  An outflow sucks steadily through bars as thick as a wrist. Eels lie along them, combed straight by the
  current.
area: The Cistern
map_symbol: "~"
color: "25"
exits:
  south: 218
  west: 216
objects:
  - id: eel_spot
  - {id: eel_spot, wander_rooms: [217, 223], wander_interval: 150}
  - id: outflow_gauge
  - name: bars
    description: Two have been bent apart, from the other side.
    hidden: true
mobs:
  - grating_eel
  - grating_eel
