name: diamond ring
description: Useful for writing on windows until someone tunes it.
value: 2500
color: "E7"
equip_slot: ring
craft:
  type: craft
  level: 75
  xp: 200
  inputs: [diamond, platinum_bar]
  station: furnace
  ticks: 14
