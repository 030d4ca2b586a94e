name: Directors' Stair
description: Marble steps go up between urns. The marble is painted on, but by somebody very good.
area: The Terraces
map_symbol: "+"
color: "FF"
exits:
  north: 721
  south: 713
objects:
  - name: urns
    description: Each has a lens in it that turns to follow you, and a geranium.
    hidden: true
