name: dynamo
description: A crank, a magnet and a socket. It fills a battery without leaving home.
color: "B4"
recharger: {xp_percent: 200}
furniture:
  spot: charger
  craft:
    type: build
    level: 30
    xp: 86
    inputs: {rubber_plank: 2, servo: 1, wire: 12}
    tools: [hammer, saw]
    ticks: 13
