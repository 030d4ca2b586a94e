name: Garden
description: A fenced yard with a cinder path. It gets the light from mid-morning, and the wax from about four.
area: Home
map_symbol: G
color: "B4"
exits:
  east: 1700
home:
  spots: [bed, frame, corner]
  craft:
    type: build
    level: 20
    xp: 101
    inputs: {alder_plank: 6, nails: 12}
    tools: [hammer, saw]
    ticks: 19
