name: quartz amulet
description: A crystal out of the ground on a wire out of a wall. A Science mod can tune it.
value: 35
color: "FF"
equip_slot: neck
craft:
  type: craft
  level: 5
  xp: 23.5
  inputs: {quartz: 1, wire: 2, thread: 1}
  station: furnace
  ticks: 7
