name: glassleaf crossbow
description: All the works can be seen, including the part that takes fingertips.
value: 1830
color: "9F"
requirements: {ranged: 70}
equip_slot: weapon
weapon_type: crossbow
attack_type: ranged
speed: 5
stats: {ranged_attack: 82}
craft:
  type: fletch
  level: 78
  xp: 240
  inputs: [glassleaf_log, rimesteel_bar, bowstring]
  tools: knife
  station: fletching_table
  ticks: 16
