name: steel dagger
description: Ground thin enough to go between the plates of a floor scrubber.
value: 55
color: "FA"
requirements: {attack: 20}
equip_slot: weapon
weapon_type: dagger
attack_type: stab
speed: 4
stats: {stab_attack: 21, slash_attack: 6, strength: 14}
craft:
  type: smith
  level: 20
  xp: 19.5
  inputs: steel_bar
  tools: hammer
  station: anvil
  ticks: 4
