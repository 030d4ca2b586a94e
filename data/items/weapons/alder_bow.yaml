name: alder bow
description: The duck shooter's choice, since it floats.
value: 41
color: "AD"
requirements: {ranged: 20}
equip_slot: weapon
two_handed: true
weapon_type: bow
attack_type: ranged
speed: 4
stats: {ranged_attack: 21}
craft:
  type: fletch
  level: 20
  xp: 34
  inputs: [alder_log, bowstring]
  tools: knife
  ticks: 7
