name: steel shield
description: Dished, rimmed and just large enough to sledge down a slag heap on.
value: 110
color: "FA"
requirements: {defense: 20}
equip_slot: shield
stats:
  ranged_attack: -4
  science_attack: -9
  stab_defense: 13
  slash_defense: 14
  crush_defense: 12
  ranged_defense: 13
  science_defense: -2
craft:
  type: smith
  level: 25
  xp: 38
  inputs: {steel_bar: 2}
  tools: hammer
  station: anvil
  ticks: 7
