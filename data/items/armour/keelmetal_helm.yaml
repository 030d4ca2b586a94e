name: keelmetal helm
aliases: [helmet]
description: Ridged from brow to nape like an upturned boat.
value: 480
color: "6D"
requirements: {defense: 50}
equip_slot: head
stats:
  ranged_attack: -3
  science_attack: -6
  stab_defense: 22
  slash_defense: 24
  crush_defense: 20
  ranged_defense: 22
  science_defense: -1
craft:
  type: smith
  level: 52
  xp: 47
  inputs: keelmetal_bar
  tools: hammer
  station: anvil
  ticks: 5
