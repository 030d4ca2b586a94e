name: tree patch
description: A deep pit of loam with a stake ready. It takes a sapling, and later an axe.
color: "6B"
patch: {type: tree, plant_tool: trowel, water_tool: watering_can, harvest_tool: axe}
