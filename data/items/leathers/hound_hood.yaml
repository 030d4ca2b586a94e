name: hound hood
description: Long flaps tie under the chin and keep the bowstring off the cheek.
value: 54
requirements: {ranged: 20}
equip_slot: head
stats: {ranged_attack: 3, defense: 4, science_defense: 2}
craft:
  type: craft
  level: 23
  xp: 20.5
  inputs: [hound_leather, thread]
  tools: needle
  ticks: 4
