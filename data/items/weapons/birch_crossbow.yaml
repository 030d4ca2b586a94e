name: birch crossbow
description: The trigger is a spoon handle, and has a pleasant action.
value: 60
color: "FE"
requirements: {ranged: 10}
equip_slot: weapon
weapon_type: crossbow
attack_type: ranged
speed: 5
stats: {ranged_attack: 13}
craft:
  type: fletch
  level: 18
  xp: 46
  inputs: [birch_log, iron_bar, bowstring]
  tools: knife
  station: fletching_table
  ticks: 10
