name: augerite shield
description: The boss is a grinding burr. Weapons come away shorter.
value: 1660
color: "B3"
requirements: {defense: 60}
equip_slot: shield
stats:
  ranged_attack: -4
  science_attack: -9
  stab_defense: 40
  slash_defense: 44
  crush_defense: 36
  ranged_defense: 40
  science_defense: -2
craft:
  type: smith
  level: 65
  xp: 131
  inputs: {augerite_bar: 2}
  tools: hammer
  station: anvil
  ticks: 11
