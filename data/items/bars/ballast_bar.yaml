name: ballast bar
description: Small as a bar of soap, and carried with both hands.
value: 1400
color: "61"
craft:
  type: smelt
  level: 80
  xp: 124
  inputs: [osmium_ore, wing_scrap]
  station: furnace
  ticks: 8
