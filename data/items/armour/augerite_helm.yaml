name: augerite helm
aliases: [helmet]
description: It rises to a threaded point. Low ceilings remember it.
value: 830
color: "B3"
requirements: {defense: 60}
equip_slot: head
stats:
  ranged_attack: -3
  science_attack: -6
  stab_defense: 28
  slash_defense: 30
  crush_defense: 25
  ranged_defense: 28
  science_defense: -1
craft:
  type: smith
  level: 62
  xp: 68
  inputs: augerite_bar
  tools: hammer
  station: anvil
  ticks: 6
