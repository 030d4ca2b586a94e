name: Cistern Head
description: >-
  The road comes out above two kilometres of drinking water with boats on it. Steps go down to a village on
  stilts, and gulls would complete the picture if there were any.
area: The Cistern
map_symbol: "+"
color: "4A"
exits:
  east: 12
  west: 202
objects:
  - id: level_gauge
  - id: water_notice
  - name: boats
    description: Mostly baths, and one grand piano with an outrigger.
    hidden: true
  - name: water
    description: >-
      A painted scale on the far wall shows the level after each Noon. The last five marks go down like
      stairs.
    hidden: true
