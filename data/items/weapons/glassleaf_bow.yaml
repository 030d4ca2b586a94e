name: glassleaf bow
description: From a distance, the archer appears to be miming.
value: 470
color: "9F"
requirements: {ranged: 70}
equip_slot: weapon
two_handed: true
weapon_type: bow
attack_type: ranged
speed: 4
stats: {ranged_attack: 76}
craft:
  type: fletch
  level: 70
  xp: 130
  inputs: [glassleaf_log, bowstring]
  tools: knife
  ticks: 10
