name: smoking range
description: A range with a smoke box in the flue. The whole house smells of breakfast.
color: "B4"
station_type: [range, smoker]
furniture:
  spot: stove
  craft:
    type: build
    level: 46
    xp: 266
    inputs: {brick: 4, invar_bar: 2, cedar_plank: 1}
    tools: [hammer, saw]
    ticks: 29
