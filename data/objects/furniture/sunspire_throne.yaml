name: sunspire throne
description: It is only a chair, the owner explains, that happens to shine.
color: "B4"
furniture:
  spot: seat
  craft:
    type: build
    level: 92
    xp: 620
    inputs: {sunspire_plank: 4, gold_bar: 1, nails: 10}
    tools: [hammer, saw]
    ticks: 30
