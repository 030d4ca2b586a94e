name: bronze shield
description: A tank lid with the handle moved to the inside.
value: 38
color: "AC"
equip_slot: shield
stats:
  ranged_attack: -4
  science_attack: -9
  stab_defense: 5
  slash_defense: 5
  crush_defense: 4
  ranged_defense: 5
  science_defense: -2
craft:
  type: smith
  level: 6
  xp: 24
  inputs: {bronze_bar: 2}
  tools: hammer
  station: anvil
  ticks: 7
