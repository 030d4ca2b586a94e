name: rubber sofa
description: Guests sit down once and arrive several times.
color: "B4"
furniture:
  spot: seat
  craft:
    type: build
    level: 33
    xp: 148
    inputs: {rubber_plank: 4, felt: 1, nails: 8}
    tools: [hammer, saw]
    ticks: 21
