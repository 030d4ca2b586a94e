name: alder cupboard
description: The doors meet, and what is put behind them stays dry.
color: "B4"
storage: 10
furniture:
  spot: storage
  craft:
    type: build
    level: 22
    xp: 89
    inputs: {alder_plank: 4, hinge: 1, nails: 6}
    tools: [hammer, saw]
    ticks: 16
