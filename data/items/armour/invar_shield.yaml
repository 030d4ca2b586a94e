name: invar shield
description: Once the backing of a telescope mirror, or a faithful copy of one.
value: 285
color: "97"
requirements: {defense: 30}
equip_slot: shield
stats:
  ranged_attack: -4
  science_attack: -9
  stab_defense: 19
  slash_defense: 20
  crush_defense: 17
  ranged_defense: 19
  science_defense: -2
craft:
  type: smith
  level: 35
  xp: 60
  inputs: {invar_bar: 2}
  tools: hammer
  station: anvil
  ticks: 9
