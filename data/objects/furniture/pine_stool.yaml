name: pine stool
description: Three legs, so it cannot wobble, and yet.
color: "B4"
furniture:
  spot: seat
  craft:
    type: build
    level: 1
    xp: 23
    inputs: {pine_plank: 2, nails: 2}
    tools: [hammer, saw]
    ticks: 7
