name: cablewood crossbow
description: Two twisted skeins do the work, and mutter while they wait.
value: 1120
color: "8A"
requirements: {ranged: 60}
equip_slot: weapon
weapon_type: crossbow
attack_type: ranged
speed: 5
stats: {ranged_attack: 68}
craft:
  type: fletch
  level: 68
  xp: 188
  inputs: [cablewood_log, augerite_bar, bowstring]
  tools: knife
  station: fletching_table
  ticks: 15
