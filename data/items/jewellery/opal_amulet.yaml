name: opal amulet
description: An oval in a silver rim, like a tiny screen between programmes.
value: 205
color: "C3"
equip_slot: neck
craft:
  type: craft
  level: 27
  xp: 51
  inputs: [opal, silver_bar, thread]
  station: furnace
  ticks: 9
