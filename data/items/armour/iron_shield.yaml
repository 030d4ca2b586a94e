name: iron shield
description: A drain cover. The word FOUL faces the enemy.
value: 70
color: "F5"
requirements: {defense: 10}
equip_slot: shield
stats:
  ranged_attack: -4
  science_attack: -9
  stab_defense: 8
  slash_defense: 8
  crush_defense: 7
  ranged_defense: 8
  science_defense: -2
craft:
  type: smith
  level: 15
  xp: 30
  inputs: {iron_bar: 2}
  tools: hammer
  station: anvil
  ticks: 7
