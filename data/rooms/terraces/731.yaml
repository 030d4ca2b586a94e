name: The Skylight
description: >-
  A sheet of glass lies between two gutters, one good jump across. Below it an old woman sits with a broom
  upright in her hand.
area: The Terraces
map_symbol: "^"
color: "75"
exits:
  north: 730
  west: 732
objects:
  - id: skylight_gap
  - name: glass
    description: Eleven different kinds, patched together. She has kept a shoe from each occasion.
    hidden: true
