name: cedar wardrobe
description: It holds a good deal, and all of it comes out smelling of pencils.
color: "B4"
storage: 20
furniture:
  spot: storage
  craft:
    type: build
    level: 42
    xp: 177
    inputs: {cedar_plank: 4, hinge: 1, nails: 8}
    tools: [hammer, saw]
    ticks: 21
