name: olivine amulet
description: A green drop on a thread, given to children to bite. Tuning gives it a use.
value: 66
color: "70"
equip_slot: neck
craft:
  type: craft
  level: 14
  xp: 34
  inputs: {olivine: 1, wire: 2, thread: 1}
  station: furnace
  ticks: 8
