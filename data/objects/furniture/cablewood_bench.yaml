name: cablewood bench
description: It saws, fletches, spins and weaves, all off one pedal.
color: "B4"
station_type: [workbench, sawmill, fletching_table, spinning_wheel, loom]
lends_tools: [hammer, saw, needle, knife]
furniture:
  spot: bench
  craft:
    type: build
    level: 66
    xp: 400
    inputs: {cablewood_plank: 5, servo: 1, nails: 10}
    tools: [hammer, saw]
    ticks: 30
