name: birch chair
description: A chair with a back, for a householder who means to stay.
color: "B4"
furniture:
  spot: seat
  craft:
    type: build
    level: 12
    xp: 44
    inputs: {birch_plank: 3, nails: 4}
    tools: [hammer, saw]
    ticks: 10
