name: birch table
description: A scrubbed table with a hand mill clamped to one end.
color: "B4"
station_type: mill
furniture:
  spot: table
  craft:
    type: build
    level: 14
    xp: 61
    inputs: {birch_plank: 4, nails: 4}
    tools: [hammer, saw]
    ticks: 13
