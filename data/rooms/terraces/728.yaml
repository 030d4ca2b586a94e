name: Wash-House Roof
description: Warm tin, with a gentle slope and a good view of the next roof. Chalk arrows point east.
area: The Terraces
map_symbol: "^"
color: "75"
exits:
  south: 733
  east: 729
  down: 702
objects:
  - id: tin_ridge
  - name: arrows
    description: Redrawn so often that they stand up from the tin.
    hidden: true
