name: Radiator Field
description: >-
  Black panels stand in ranks, throwing the valley's spare heat at the stars. They are very good at it.
area: Nightside
map_symbol: "!"
color: "99"
exits:
  north: 622
  south: 620
  west: 624
objects:
  - id: brazier_hut
  - name: panels
    description: Each one cleared of frost takes a hair off the next Noon. There are nine thousand.
    hidden: true
mobs:
  - frosted_panel
  - frosted_panel
  - frosted_panel
hazard: cold
