name: rimesteel shield
description: It regrows a skin of ice between fights, and that takes the first blow.
value: 2700
color: "9F"
requirements: {defense: 70}
equip_slot: shield
stats:
  ranged_attack: -4
  science_attack: -9
  stab_defense: 49
  slash_defense: 53
  crush_defense: 44
  ranged_defense: 49
  science_defense: -2
craft:
  type: smith
  level: 75
  xp: 157
  inputs: {rimesteel_bar: 2}
  tools: hammer
  station: anvil
  ticks: 11
