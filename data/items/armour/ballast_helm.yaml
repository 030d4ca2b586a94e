name: ballast helm
aliases: [helmet]
description: It comes with a collar that passes the weight to the shoulders, and a leaflet of neck exercises.
value: 2200
color: "61"
requirements: {defense: 80}
equip_slot: head
stats:
  ranged_attack: -3
  science_attack: -6
  stab_defense: 40
  slash_defense: 43
  crush_defense: 36
  ranged_defense: 40
  science_defense: -1
craft:
  type: smith
  level: 82
  xp: 96
  inputs: ballast_bar
  tools: hammer
  station: anvil
  ticks: 6
