name: glassleaf cabinet
description: Everything in it can be found without opening a door.
color: "B4"
storage: 50
furniture:
  spot: storage
  craft:
    type: build
    level: 72
    xp: 386
    inputs: {glassleaf_plank: 4, hinge: 1, nails: 8}
    tools: [hammer, saw]
    ticks: 26
