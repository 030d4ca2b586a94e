name: cablewood bow
description: The limbs twist tighter as it is drawn, creaking like a mooring.
value: 285
color: "8A"
requirements: {ranged: 60}
equip_slot: weapon
two_handed: true
weapon_type: bow
attack_type: ranged
speed: 4
stats: {ranged_attack: 63}
craft:
  type: fletch
  level: 60
  xp: 108
  inputs: [cablewood_log, bowstring]
  tools: knife
  ticks: 10
