name: bronze greaves
description: Lengths of guttering, cut to the shin and tied on with flex.
value: 57
color: "AC"
equip_slot: legs
stats:
  ranged_attack: -4
  science_attack: -10
  stab_defense: 5
  slash_defense: 6
  crush_defense: 5
  ranged_defense: 5
  science_defense: -2
craft:
  type: smith
  level: 7
  xp: 36
  inputs: {bronze_bar: 3}
  tools: hammer
  station: anvil
  ticks: 10
