name: solar charger
description: A foil petal on the roof feeds the best salvage bench on Icarus.
color: "B4"
recharger: {xp_percent: 250}
furniture:
  spot: charger
  craft:
    type: build
    level: 95
    xp: 642
    inputs: {sunspire_plank: 3, foil: 2, core: 1}
    tools: [hammer, saw]
    ticks: 30
