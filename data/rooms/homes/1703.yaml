name: Workshop
description: >-
  Bare boards, a wide door and a row of nails for hanging things on. One corner is bricked against sparks.
area: Home
map_symbol: W
color: "B4"
exits:
  west: 1701
home:
  spots: [bench, forge]
  craft:
    type: build
    level: 10
    xp: 105
    inputs: {birch_plank: 4, brick: 4, nails: 10}
    tools: [hammer, saw]
    ticks: 25
