name: pine bench
description: A home workbench, with a hammer, saw and needle in the rack.
color: "B4"
station_type: workbench
lends_tools: [hammer, saw, needle]
furniture:
  spot: bench
  craft:
    type: build
    level: 10
    xp: 55
    inputs: {pine_plank: 4, nails: 6}
    tools: [hammer, saw]
    ticks: 13
