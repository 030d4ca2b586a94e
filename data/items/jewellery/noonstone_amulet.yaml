name: noonstone amulet
description: It shows through a shirt as a patch of daylight. The last step is a mod.
value: 5450
color: "E2"
equip_slot: neck
craft:
  type: craft
  level: 97
  xp: 318
  inputs: [noonstone, platinum_bar, thread]
  station: furnace
  ticks: 16
