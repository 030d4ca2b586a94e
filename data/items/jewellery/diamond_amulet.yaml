name: diamond amulet
description: One stone on a platinum chain. Untuned, it protects only the jeweller's income.
value: 2500
color: "E7"
equip_slot: neck
craft:
  type: craft
  level: 77
  xp: 206
  inputs: [diamond, platinum_bar, thread]
  station: furnace
  ticks: 14
