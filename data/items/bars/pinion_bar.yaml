name: pinion bar
description: The metal of the Wings' own joints. Let go of it and it seems to think before falling.
value: 2300
color: "DE"
craft:
  type: smelt
  level: 90
  xp: 147
  inputs: [helion_ore, wing_scrap, carbon_ore]
  station: furnace
  ticks: 8
