name: frostlarch vault
description: A walk-in cupboard with walls a hand thick, where nothing ever spoils.
color: "B4"
storage: 80
furniture:
  spot: storage
  craft:
    type: build
    level: 82
    xp: 530
    inputs: {frostlarch_plank: 5, hinge: 1, nails: 12}
    tools: [hammer, saw]
    ticks: 30
