name: Valve Row
description: Nine thousand valves stand in line, all part 4471. About one in ten is still doing anything.
area: The Wings
map_symbol: "!"
color: "75"
hazard: vacuum
exits:
  north: 1513
  east: 1518
objects:
  - name: valves
    description: Some have been replaced with the wooden pattern, and are no worse.
    hidden: true
mobs:
  - seized_valve
  - seized_valve
