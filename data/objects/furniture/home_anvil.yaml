name: stump anvil
description: An anvil on an alder stump. The neighbours have been round.
color: "B4"
station_type: anvil
lends_tools: hammer
furniture:
  spot: forge
  craft:
    type: build
    level: 28
    xp: 82
    inputs: {steel_bar: 3, alder_plank: 1}
    tools: [hammer, saw]
    ticks: 13
