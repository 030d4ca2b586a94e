name: brick hearth
description: A fire of your own, with a spit for meat and fish.
color: "B4"
station_type: fire
furniture:
  spot: stove
  craft:
    type: build
    level: 6
    xp: 50
    inputs: {brick: 4}
    tools: [hammer, saw]
    ticks: 13
