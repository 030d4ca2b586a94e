name: rimesteel helm
aliases: [helmet]
description: Lined with three layers of felt, after what happened to the first owner's ears.
value: 1360
color: "9F"
requirements: {defense: 70}
equip_slot: head
stats:
  ranged_attack: -3
  science_attack: -6
  stab_defense: 34
  slash_defense: 36
  crush_defense: 30
  ranged_defense: 34
  science_defense: -1
craft:
  type: smith
  level: 72
  xp: 81
  inputs: rimesteel_bar
  tools: hammer
  station: anvil
  ticks: 6
