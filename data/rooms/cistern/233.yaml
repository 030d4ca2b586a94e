name: Overflow Chute
description: A smooth trough curves back north to the platform. It is green, steep and quicker than intended.
area: The Cistern
map_symbol: "^"
color: "75"
exits:
  north: 228
  east: 232
objects:
  - id: green_chute
  - name: trough
    description: Buttons have collected in a drift at the bend.
    hidden: true
