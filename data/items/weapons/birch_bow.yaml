name: birch bow
description: Backed with its own bark, and quick for its price.
value: 25
color: "FE"
requirements: {ranged: 10}
equip_slot: weapon
two_handed: true
weapon_type: bow
attack_type: ranged
speed: 4
stats: {ranged_attack: 13}
craft:
  type: fletch
  level: 10
  xp: 23
  inputs: [birch_log, bowstring]
  tools: knife
  ticks: 6
