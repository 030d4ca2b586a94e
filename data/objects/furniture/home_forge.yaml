name: small forge
aliases: [furnace, anvil]
description: A small furnace and an anvil, one pace apart.
color: "B4"
station_type: [furnace, anvil]
lends_tools: hammer
furniture:
  spot: forge
  craft:
    type: build
    level: 55
    xp: 327
    inputs: {brick: 8, cobalt_bar: 2, ironbark_plank: 1}
    tools: [hammer, saw]
    ticks: 30
