name: ironbark chest
description: Too heavy to steal, even empty.
color: "B4"
storage: 32
furniture:
  spot: storage
  craft:
    type: build
    level: 52
    xp: 216
    inputs: {ironbark_plank: 4, hinge: 1, nails: 8}
    tools: [hammer, saw]
    ticks: 21
