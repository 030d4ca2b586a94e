name: rubber crossbow
description: The stock soaks up the kick and returns it a moment later.
value: 210
color: "90"
requirements: {ranged: 30}
equip_slot: weapon
weapon_type: crossbow
attack_type: ranged
speed: 5
stats: {ranged_attack: 32}
craft:
  type: fletch
  level: 38
  xp: 85
  inputs: [rubber_log, invar_bar, bowstring]
  tools: knife
  station: fletching_table
  ticks: 12
