name: ironbark bow
description: It takes two people to string, or one and a doorway.
value: 177
color: "83"
requirements: {ranged: 50}
equip_slot: weapon
two_handed: true
weapon_type: bow
attack_type: ranged
speed: 4
stats: {ranged_attack: 51}
craft:
  type: fletch
  level: 50
  xp: 81
  inputs: [ironbark_log, bowstring]
  tools: knife
  ticks: 9
