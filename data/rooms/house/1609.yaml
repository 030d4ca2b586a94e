name: Grand Staircase
description: >-
  The stairs go up in one sweep and divide round a portrait. The carpet has been turned so often that it is
  worn evenly all over.
area: The House
map_symbol: "+"
color: "FF"
exits:
  north: 1615
  south: 1604
  east: 1610
  west: 1612
  up: 1619
objects:
  - name: portrait
    description: >-
      Ione Marrable, last Chair of the House, with one hand on a globe that is not round. She looks as though
      she has just been told the figure.
    hidden: true
