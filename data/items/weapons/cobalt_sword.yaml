name: cobalt sword
description: Holds an edge for a year. The whetstone sellers speak against it.
value: 540
color: "21"
requirements: {attack: 40}
equip_slot: weapon
weapon_type: sword
attack_type: slash
speed: 4
stats: {stab_attack: 20, slash_attack: 39, strength: 39}
craft:
  type: smith
  level: 43
  xp: 70
  inputs: {cobalt_bar: 2}
  tools: hammer
  station: anvil
  ticks: 9
