name: pine bow
description: A stick and a string, which between them will worry a rat.
value: 16
color: "6B"
equip_slot: weapon
two_handed: true
weapon_type: bow
attack_type: ranged
speed: 4
stats: {ranged_attack: 8}
craft:
  type: fletch
  level: 3
  xp: 19
  inputs: [pine_log, bowstring]
  tools: knife
  ticks: 6
