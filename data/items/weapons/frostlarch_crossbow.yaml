name: frostlarch crossbow
description: The trigger guard is cut wide for mittens.
value: 3000
color: "6E"
requirements: {ranged: 80}
equip_slot: weapon
weapon_type: crossbow
attack_type: ranged
speed: 5
stats: {ranged_attack: 98}
craft:
  type: fletch
  level: 88
  xp: 302
  inputs: [frostlarch_log, ballast_bar, bowstring]
  tools: knife
  station: fletching_table
  ticks: 17
