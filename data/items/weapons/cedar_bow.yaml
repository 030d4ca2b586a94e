name: cedar bow
description: Quiet, sweet-smelling and as tall as its owner.
value: 108
color: "A7"
requirements: {ranged: 40}
equip_slot: weapon
two_handed: true
weapon_type: bow
attack_type: ranged
speed: 4
stats: {ranged_attack: 40}
craft:
  type: fletch
  level: 40
  xp: 59
  inputs: [cedar_log, bowstring]
  tools: knife
  ticks: 8
