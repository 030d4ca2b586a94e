name: panther armchair
description: Deep, black and silent. Small change that goes down the side is not seen again.
color: "B4"
furniture:
  spot: seat
  craft:
    type: build
    level: 63
    xp: 265
    inputs: {cablewood_plank: 3, panther_leather: 1, nails: 8}
    tools: [hammer, saw]
    ticks: 21
