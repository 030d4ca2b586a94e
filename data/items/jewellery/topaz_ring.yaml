name: topaz ring
description: Gold, with the stone raised on prongs like a small aerial. It receives nothing yet.
value: 645
color: "DC"
equip_slot: ring
craft:
  type: craft
  level: 45
  xp: 90
  inputs: [topaz, gold_bar]
  station: furnace
  ticks: 11
