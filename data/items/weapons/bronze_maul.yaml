name: bronze maul
description: A pump housing on a pole. It takes both hands and dents about equally with its target.
value: 57
color: "AC"
equip_slot: weapon
weapon_type: maul
attack_type: crush
speed: 6
stats: {crush_attack: 8, strength: 33}
two_handed: true
craft:
  type: smith
  level: 8
  xp: 36
  inputs: {bronze_bar: 3}
  tools: hammer
  station: anvil
  ticks: 10
