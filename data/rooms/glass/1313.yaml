name: Heliostat Farm
description: >-
  Mirrors on legs stand in rows, all facing the same way. They were built to keep the sun on a boiler and will
  settle for a person.
area: The Glass
map_symbol: x
color: "E5"
pvp: true
exits:
  east: 1314
  west: 1312
objects:
  - name: rows
    aliases: [legs]
    description: A line of scorched footprints crosses the field, getting farther apart.
    hidden: true
mobs:
  - heliostat
  - heliostat
  - heliostat
