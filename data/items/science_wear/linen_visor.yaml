name: linen visor
description: An eyeshade such as clerks wear. It helps a little with Science.
value: 20
equip_slot: head
stats: {science_attack: 1, science_defense: 1}
craft:
  type: craft
  level: 2
  xp: 12.5
  inputs: [linen, thread]
  tools: needle
  ticks: 4
