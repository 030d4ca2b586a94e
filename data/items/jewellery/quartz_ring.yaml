name: quartz ring
description: A chip of quartz on a turn of wire. A Science mod can tune it.
value: 33
color: "FF"
equip_slot: ring
craft:
  type: craft
  level: 3
  xp: 22.5
  inputs: {quartz: 1, wire: 2}
  station: furnace
  ticks: 7
