name: iron stove
description: A proper range, with an oven door that shuts on the second kick.
color: "B4"
station_type: range
furniture:
  spot: stove
  craft:
    type: build
    level: 18
    xp: 82
    inputs: {brick: 3, iron_bar: 2}
    tools: [hammer, saw]
    ticks: 16
