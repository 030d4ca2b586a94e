name: Milking Shed
description: >-
  The stalls are acceleration couches with the padding eaten out. Pails stand upside down along a shelf to
  dry.
area: The Allotments
map_symbol: ","
color: "70"
exits:
  north: 111
  east: 109
objects:
  - id: dairy_goat
  - name: couches
    aliases: [stalls]
    description: The five-point harnesses turn out to be exactly what milking a goat requires.
    hidden: true
