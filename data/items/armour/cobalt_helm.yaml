name: cobalt helm
aliases: [helmet]
description: Close-faced, with a grille taken from the design of a shower drain.
value: 270
color: "21"
requirements: {defense: 40}
equip_slot: head
stats:
  ranged_attack: -3
  science_attack: -6
  stab_defense: 18
  slash_defense: 19
  crush_defense: 16
  ranged_defense: 18
  science_defense: -1
craft:
  type: smith
  level: 42
  xp: 38
  inputs: cobalt_bar
  tools: hammer
  station: anvil
  ticks: 5
