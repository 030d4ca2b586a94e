name: iron helm
aliases: [helmet]
description: Four plates and a nose guard, with the rivets on the inside where they can be felt.
value: 35
color: "F5"
requirements: {defense: 10}
equip_slot: head
stats:
  ranged_attack: -3
  science_attack: -6
  stab_defense: 5
  slash_defense: 6
  crush_defense: 5
  ranged_defense: 5
  science_defense: -1
craft:
  type: smith
  level: 12
  xp: 16
  inputs: iron_bar
  tools: hammer
  station: anvil
  ticks: 4
