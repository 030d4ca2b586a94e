name: boar mantle
description: The bristles face out, mostly. The wearer gets used to the rest.
value: 200
requirements: {hitpoints: 30}
equip_slot: cape
stats: {defense: 3, strength: 1}
craft:
  type: craft
  level: 36
  xp: 61
  inputs: {boar_leather: 2, thread: 1}
  tools: needle
  ticks: 9
