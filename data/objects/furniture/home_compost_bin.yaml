name: garden compost bin
description: A tidy rubberwood bin with a lid that keeps its opinions in.
color: "B4"
station_type: compost_bin
furniture:
  spot: corner
  craft:
    type: build
    level: 31
    xp: 88
    inputs: {rubber_plank: 3, nails: 6}
    tools: [hammer, saw]
    ticks: 13
