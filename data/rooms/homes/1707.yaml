name: Landing Stage
description: A railed deck built out over the drop. The whole valley lies below, and most of it is downhill.
area: Home
map_symbol: T
color: "B4"
exits:
  west: 1700
home:
  spots: [chute, line, flume, tube]
  craft:
    type: build
    level: 40
    xp: 242
    inputs: {cedar_plank: 8, nails: 20}
    tools: [hammer, saw]
    ticks: 30
