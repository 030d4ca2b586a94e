name: herb planter
description: A raised box under the window, for one crop of herbs.
color: "B4"
patch: {type: herb, plant_tool: trowel, water_tool: watering_can}
furniture:
  spot: bed
  craft:
    type: build
    level: 24
    xp: 93
    inputs: {alder_plank: 3, compost: 2, nails: 4}
    tools: [hammer, saw]
    ticks: 16
