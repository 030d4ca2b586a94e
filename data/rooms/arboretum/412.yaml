name: Monitor Pool
description: >-
  A kidney-shaped pool lies under a concrete palm. Several of the logs in it are watching the path.
area: The Arboretum
map_symbol: "x"
color: "1C"
exits:
  north: 411
  east: 406
objects:
  - name: palm
    aliases: [pool]
    description: A notice gives feeding time as three o'clock. The clock above it has stopped at three.
    hidden: true
mobs:
  - pool_monitor
  - pool_monitor
  - pool_monitor
