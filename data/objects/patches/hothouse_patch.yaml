name: hothouse patch
description: A bed over a steam pipe, for coffee, melons, peaches and saffron.
color: "6B"
patch: {type: hothouse, plant_tool: trowel, water_tool: watering_can}
