name: cedar dresser
description: Plates above, a hand mill below, and a deep larder drawer.
color: "B4"
station_type: mill
storage: 12
furniture:
  spot: table
  craft:
    type: build
    level: 44
    xp: 185
    inputs: {cedar_plank: 5, nails: 8}
    tools: [hammer, saw]
    ticks: 21
