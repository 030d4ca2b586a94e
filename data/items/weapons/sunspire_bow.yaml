name: sunspire bow
description: Left in the light, it draws itself the first few inches.
value: 1225
color: "DC"
requirements: {ranged: 90}
equip_slot: weapon
two_handed: true
weapon_type: bow
attack_type: ranged
speed: 4
stats: {ranged_attack: 105}
craft:
  type: fletch
  level: 90
  xp: 220
  inputs: [sunspire_log, bowstring]
  tools: knife
  ticks: 12
