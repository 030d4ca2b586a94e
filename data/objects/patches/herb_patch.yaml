name: herb patch
description: A tractor tyre filled with fine earth, for herb seeds only.
color: "6B"
patch: {type: herb, plant_tool: trowel, water_tool: watering_can}
