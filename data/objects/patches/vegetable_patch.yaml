name: vegetable patch
description: A strip of made soil with your name on a stick. With a trowel and a seed, {command}plant{/} it.
color: "6B"
patch: {type: vegetable, plant_tool: trowel, water_tool: watering_can}
