name: Barracks
description: >-
  Iron beds stand in two rows with the blankets folded into cubes. The men off duty lie beside them, so as not
  to spoil it.
area: The Pound
map_symbol: x
color: "83"
exits:
  east: 1212
  west: 1210
objects:
  - name: beds
    aliases: [blankets]
    description: Over each hangs the same portrait of a night watchman called Keith, the founder.
    hidden: true
mobs:
  - bailiff_recruit
  - bailiff
