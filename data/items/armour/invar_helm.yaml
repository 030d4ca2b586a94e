name: invar helm
aliases: [helmet]
description: It fits as badly in the foundry as it does on the ice, to the micron.
value: 144
color: "97"
requirements: {defense: 30}
equip_slot: head
stats:
  ranged_attack: -3
  science_attack: -6
  stab_defense: 13
  slash_defense: 14
  crush_defense: 12
  ranged_defense: 13
  science_defense: -1
craft:
  type: smith
  level: 32
  xp: 31
  inputs: invar_bar
  tools: hammer
  station: anvil
  ticks: 5
