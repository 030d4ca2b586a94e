name: battery rack
description: Rows of jars on ironbark shelves, with a test bench that gets more out of a component.
color: "B4"
recharger: {xp_percent: 225}
furniture:
  spot: charger
  craft:
    type: build
    level: 58
    xp: 334
    inputs: {ironbark_plank: 4, gyro: 1, glass_pane: 2, wire: 20}
    tools: [hammer, saw]
    ticks: 29
