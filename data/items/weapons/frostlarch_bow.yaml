name: frostlarch bow
description: Short, black and unaffected by any cold that the archer can survive.
value: 760
color: "6E"
requirements: {ranged: 80}
equip_slot: weapon
two_handed: true
weapon_type: bow
attack_type: ranged
speed: 4
stats: {ranged_attack: 90}
craft:
  type: fletch
  level: 80
  xp: 170
  inputs: [frostlarch_log, bowstring]
  tools: knife
  ticks: 11
