name: ballast sword
description: Hard to start and much harder to stop. Users are known by their shoulders.
value: 4450
color: "61"
requirements: {attack: 80}
equip_slot: weapon
weapon_type: sword
attack_type: slash
speed: 4
stats: {stab_attack: 44, slash_attack: 89, strength: 89}
craft:
  type: smith
  level: 83
  xp: 180
  inputs: {ballast_bar: 2}
  tools: hammer
  station: anvil
  ticks: 11
