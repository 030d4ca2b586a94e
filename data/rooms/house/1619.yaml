name: First Landing
description: >-
  Corridors go off under white dust sheets, which are themselves dusted. A narrow stair leads up towards a
  line of light.
area: The House
map_symbol: "+"
color: "FF"
exits:
  north: 1627
  south: 1624
  east: 1620
  west: 1621
  up: 1625
  down: 1609
objects:
  - name: sheets
    aliases: [stair]
    description: Under one sheet is a pile of spare sheets.
    hidden: true
