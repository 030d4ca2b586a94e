name: alder crossbow
description: Fitted with a stirrup, for spanning it without the help of a friend.
value: 112
color: "AD"
requirements: {ranged: 20}
equip_slot: weapon
weapon_type: crossbow
attack_type: ranged
speed: 5
stats: {ranged_attack: 22}
craft:
  type: fletch
  level: 28
  xp: 63
  inputs: [alder_log, steel_bar, bowstring]
  tools: knife
  station: fletching_table
  ticks: 11
