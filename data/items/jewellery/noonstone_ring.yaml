name: noonstone ring
description: Worn stone inwards at night, so that the household can sleep. It is ready for tuning.
value: 5450
color: "E2"
equip_slot: ring
craft:
  type: craft
  level: 95
  xp: 311
  inputs: [noonstone, platinum_bar]
  station: furnace
  ticks: 16
