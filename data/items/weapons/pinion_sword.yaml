name: pinion sword
description: A metre of wing alloy that hums one note in a draught. The Wrights say it is B flat.
value: 7350
color: "DE"
requirements: {attack: 90}
equip_slot: weapon
weapon_type: sword
attack_type: slash
speed: 4
stats: {stab_attack: 52, slash_attack: 104, strength: 104}
craft:
  type: smith
  level: 93
  xp: 247
  inputs: {pinion_bar: 2}
  tools: hammer
  station: anvil
  ticks: 13
