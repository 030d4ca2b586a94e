name: cold frame
description: Glass over a warm bed, where hothouse crops will grow.
color: "B4"
patch: {type: hothouse, plant_tool: trowel, water_tool: watering_can}
furniture:
  spot: frame
  craft:
    type: build
    level: 61
    xp: 365
    inputs: {cablewood_plank: 2, glass_pane: 4, nails: 6}
    tools: [hammer, saw]
    ticks: 30
