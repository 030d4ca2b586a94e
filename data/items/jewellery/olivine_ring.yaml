name: olivine ring
description: The usual betrothal ring in the Allotments. It has not been tuned.
value: 64
color: "70"
equip_slot: ring
craft:
  type: craft
  level: 12
  xp: 32
  inputs: {olivine: 1, wire: 2}
  station: furnace
  ticks: 8
