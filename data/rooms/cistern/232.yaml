name: Float Tank
description: >-
  Copper floats as big as armchairs bob in an open header tank. Each sinks when stood on and turns on a tap
  somewhere.
area: The Cistern
map_symbol: "^"
color: "75"
exits:
  east: 231
  west: 233
objects:
  - id: ballcocks
  - name: floats
    description: Somebody in the Terraces has been complaining about their bath for forty years.
    hidden: true
