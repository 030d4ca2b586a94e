name: steel helm
aliases: [helmet]
description: Rounded to shed blows and drips, of which there are more.
value: 55
color: "FA"
requirements: {defense: 20}
equip_slot: head
stats:
  ranged_attack: -3
  science_attack: -6
  stab_defense: 9
  slash_defense: 10
  crush_defense: 8
  ranged_defense: 9
  science_defense: -1
craft:
  type: smith
  level: 22
  xp: 20.5
  inputs: steel_bar
  tools: hammer
  station: anvil
  ticks: 4
