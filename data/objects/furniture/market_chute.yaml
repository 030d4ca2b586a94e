name: market chute
description: A polished slide that comes out behind the market fountain. {command}use{/} it feet first.
color: "B4"
use:
  action:
    message: You slide for some time, and come out behind the fountain.
    teleport: 1
furniture:
  spot: chute
  craft:
    type: build
    level: 40
    xp: 202
    inputs: {cedar_plank: 5, wax: 1, nails: 10}
    tools: [hammer, saw]
    ticks: 25
