name: bronze helm
aliases: [helmet]
description: A pudding basin with a strap. Some are still used for both.
value: 19
color: "AC"
equip_slot: head
stats:
  ranged_attack: -3
  science_attack: -6
  stab_defense: 3
  slash_defense: 3
  crush_defense: 3
  ranged_defense: 3
  science_defense: -1
craft:
  type: smith
  level: 3
  xp: 12.5
  inputs: bronze_bar
  tools: hammer
  station: anvil
  ticks: 4
