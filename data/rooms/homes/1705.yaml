name: Back Passage
description: >-
  A narrow hall, floored with rubberwood, where the mains once came in. A ladder hole is cut in the ceiling,
  and the end wall sounds hollow.
area: Home
map_symbol: B
color: "B4"
exits:
  north: 1708
  south: 1701
  up: 1706
home:
  spots: [charger, storage]
  craft:
    type: build
    level: 30
    xp: 165
    inputs: {rubber_plank: 6, wire: 10, nails: 12}
    tools: [hammer, saw]
    ticks: 25
