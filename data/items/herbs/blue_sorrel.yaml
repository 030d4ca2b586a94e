name: blue sorrel
description: So sour that it is briefly possible to do long division.
value: 92
color: "47"
craft:
  type: clean
  level: 50
  xp: 27
  inputs: dirty_blue_sorrel
  ticks: 3
