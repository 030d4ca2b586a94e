name: Winch House
description: >-
  Drums of cable as tall as cottages trim the Wings to the sun. The motors are dead, and there is a capstan
  with forty handles.
area: The Wings
map_symbol: "+"
color: "FB"
exits:
  south: 1504
  east: 1530
objects:
  - flux_rig
  - name: capstan
    aliases: [drums]
    description: Eleven handles are shiny.
    hidden: true
