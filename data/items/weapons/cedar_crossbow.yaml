name: cedar crossbow
description: A Terraces pattern, made to look well over a fireplace.
value: 380
color: "A7"
requirements: {ranged: 40}
equip_slot: weapon
weapon_type: crossbow
attack_type: ranged
speed: 5
stats: {ranged_attack: 43}
craft:
  type: fletch
  level: 48
  xp: 113
  inputs: [cedar_log, cobalt_bar, bowstring]
  tools: knife
  station: fletching_table
  ticks: 13
