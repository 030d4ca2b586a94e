name: master forge
aliases: [furnace, anvil, kiln]
description: Furnace, kiln and anvil under one hood, with the draught of a small gale.
color: "B4"
station_type: [furnace, anvil, kiln]
lends_tools: hammer
furniture:
  spot: forge
  craft:
    type: build
    level: 85
    xp: 558
    inputs: {brick: 10, rimesteel_bar: 2, frostlarch_plank: 2}
    tools: [hammer, saw]
    ticks: 30
