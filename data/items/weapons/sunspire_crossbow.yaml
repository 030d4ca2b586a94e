name: sunspire crossbow
description: It puts a small spot of light on whatever is about to happen.
value: 4900
color: "DC"
requirements: {ranged: 90}
equip_slot: weapon
weapon_type: crossbow
attack_type: ranged
speed: 5
stats: {ranged_attack: 114}
craft:
  type: fletch
  level: 98
  xp: 362
  inputs: [sunspire_log, pinion_bar, bowstring]
  tools: knife
  station: fletching_table
  ticks: 18
