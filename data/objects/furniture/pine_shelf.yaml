name: pine shelf
description: One plank on two brackets, with room for a few things.
color: "B4"
storage: 4
furniture:
  spot: storage
  craft:
    type: build
    level: 3
    xp: 24.5
    inputs: {pine_plank: 2, nails: 4}
    tools: [hammer, saw]
    ticks: 7
