name: Laundry
description: >-
  Sheets go through the rollers and round again, having no one to be slept in by. The mangles have grown broad
  in their idea of a sheet.
area: The House
map_symbol: x
color: "83"
exits:
  south: 1612
  east: 1615
objects:
  - name: sheets
    aliases: [rollers]
    description: One has buttons.
    hidden: true
mobs:
  - mangle
  - mangle
