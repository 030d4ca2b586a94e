name: bank hatch
description: The Compact's own grille, in your own wall. It is the last word in having arrived.
color: "B4"
bank: true
furniture:
  spot: hatch
  craft:
    type: build
    level: 90
    xp: 605
    inputs: {sunspire_plank: 4, platinum_bar: 1, processor: 1}
    tools: [hammer, saw]
    ticks: 30
