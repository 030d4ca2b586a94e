name: moissanite ring
description: A platinum hoop that scatters specks of light over the ceiling, in no order so far.
value: 3650
color: "9F"
equip_slot: ring
craft:
  type: craft
  level: 85
  xp: 254
  inputs: [moissanite, platinum_bar]
  station: furnace
  ticks: 15
