name: ballast shield
description: Less carried than stood behind.
value: 4450
color: "61"
requirements: {defense: 80}
equip_slot: shield
stats:
  ranged_attack: -4
  science_attack: -9
  stab_defense: 58
  slash_defense: 62
  crush_defense: 52
  ranged_defense: 58
  science_defense: -2
craft:
  type: smith
  level: 85
  xp: 186
  inputs: {ballast_bar: 2}
  tools: hammer
  station: anvil
  ticks: 11
