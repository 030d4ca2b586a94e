name: Strongroom
description: Cut back into the valley wall and lined with larch. With the door shut, even the fans cannot be heard.
area: Home
map_symbol: "$"
color: "B4"
exits:
  south: 1705
home:
  spots: [hatch, storage]
  craft:
    type: build
    level: 80
    xp: 512
    inputs: {frostlarch_plank: 6, rimesteel_bar: 2, hinge: 2}
    tools: [hammer, saw]
    ticks: 30
