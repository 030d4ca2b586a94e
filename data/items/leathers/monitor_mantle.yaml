name: monitor mantle
description: Eleven kilograms of bone beads. A weak back should not try it on.
value: 625
requirements: {hitpoints: 50}
equip_slot: cape
stats: {defense: 5, strength: 1}
craft:
  type: craft
  level: 56
  xp: 91
  inputs: {monitor_leather: 2, thread: 1}
  tools: needle
  ticks: 9
