name: sapphire ring
description: Heavy enough to tap on a counter for service. Untuned, that is all it does.
value: 1270
color: "21"
equip_slot: ring
craft:
  type: craft
  level: 65
  xp: 155
  inputs: [sapphire, gold_bar]
  station: furnace
  ticks: 13
