name: bronze sword
description: It bends in a hard fight and is straightened under a boot afterwards.
value: 38
color: "AC"
equip_slot: weapon
weapon_type: sword
attack_type: slash
speed: 4
stats: {stab_attack: 4, slash_attack: 7, strength: 7}
craft:
  type: smith
  level: 4
  xp: 23
  inputs: {bronze_bar: 2}
  tools: hammer
  station: anvil
  ticks: 7
