name: pine crossbow
description: A clothes peg on a larger scale. It leaves one hand for a shield.
value: 35
color: "6B"
equip_slot: weapon
weapon_type: crossbow
attack_type: ranged
speed: 5
stats: {ranged_attack: 8}
craft:
  type: fletch
  level: 9
  xp: 34
  inputs: [pine_log, bronze_bar, bowstring]
  tools: knife
  station: fletching_table
  ticks: 9
