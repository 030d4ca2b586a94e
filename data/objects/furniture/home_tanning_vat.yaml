name: garden tanning vat
description: A cedar tub at the very far end of the garden.
color: "B4"
station_type: tanning_vat
furniture:
  spot: corner
  craft:
    type: build
    level: 48
    xp: 200
    inputs: {cedar_plank: 4, iron_bar: 1, nails: 6}
    tools: [hammer, saw]
    ticks: 21
