name: pinion helm
aliases: [helmet]
description: Thin as eggshell, with a swept vane over each ear.
value: 3650
color: "DE"
requirements: {defense: 90}
equip_slot: head
stats:
  ranged_attack: -3
  science_attack: -6
  stab_defense: 47
  slash_defense: 51
  crush_defense: 42
  ranged_defense: 47
  science_defense: -1
craft:
  type: smith
  level: 92
  xp: 131
  inputs: pinion_bar
  tools: hammer
  station: anvil
  ticks: 7
