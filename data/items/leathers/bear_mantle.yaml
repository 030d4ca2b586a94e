name: bear mantle
description: The forelegs knot across the chest, in what was very nearly their last position.
value: 1775
requirements: {hitpoints: 70}
equip_slot: cape
stats: {defense: 7, strength: 2}
craft:
  type: craft
  level: 76
  xp: 160
  inputs: {bear_leather: 2, thread: 1}
  tools: needle
  ticks: 11
