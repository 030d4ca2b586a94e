name: ironbark crossbow
description: Wound with a crank. When the bolts run out it is still a good club.
value: 655
color: "83"
requirements: {ranged: 50}
equip_slot: weapon
weapon_type: crossbow
attack_type: ranged
speed: 5
stats: {ranged_attack: 55}
craft:
  type: fletch
  level: 58
  xp: 147
  inputs: [ironbark_log, keelmetal_bar, bowstring]
  tools: knife
  station: fletching_table
  ticks: 14
