name: The Convoy
description: >-
  Six tracked lorries stand nose to tail where their batteries died. Their escort has not been stood down.
area: Nightside
map_symbol: "x"
color: "99"
exits:
  north: 620
  east: 627
  west: 630
objects:
  - id: frozen_tug
  - name: lorries
    description: The load is blankets.
    hidden: true
mobs:
  - convoy_escort
  - convoy_escort
  - convoy_escort
hazard: cold
