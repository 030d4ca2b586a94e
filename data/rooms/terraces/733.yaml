name: The Awning
description: Striped canvas slopes north to the wash-house. It has been restitched with cable.
area: The Terraces
map_symbol: "^"
color: "75"
exits:
  north: 728
  east: 732
objects:
  - id: grocers_slope
  - name: canvas
    description: It says GROCER, upside down, in the middle of a shiny patch.
    hidden: true
