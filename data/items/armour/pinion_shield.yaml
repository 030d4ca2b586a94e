name: pinion shield
description: A fan of wing vanes that folds along the forearm and opens with a snap.
value: 7350
color: "DE"
requirements: {defense: 90}
equip_slot: shield
stats:
  ranged_attack: -4
  science_attack: -9
  stab_defense: 68
  slash_defense: 73
  crush_defense: 61
  ranged_defense: 68
  science_defense: -2
craft:
  type: smith
  level: 95
  xp: 253
  inputs: {pinion_bar: 2}
  tools: hammer
  station: anvil
  ticks: 13
