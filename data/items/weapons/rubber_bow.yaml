name: rubber bow
description: It draws to well behind the ear and goes on wobbling after the shot.
value: 67
color: "90"
requirements: {ranged: 30}
equip_slot: weapon
two_handed: true
weapon_type: bow
attack_type: ranged
speed: 4
stats: {ranged_attack: 30}
craft:
  type: fletch
  level: 30
  xp: 48
  inputs: [rubber_log, bowstring]
  tools: knife
  ticks: 8
