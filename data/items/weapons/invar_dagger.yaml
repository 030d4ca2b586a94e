name: invar dagger
description: Marked in millimetres down one side, so the wound can be written up accurately.
value: 144
color: "97"
requirements: {attack: 30}
equip_slot: weapon
weapon_type: dagger
attack_type: stab
speed: 4
stats: {stab_attack: 30, slash_attack: 9, strength: 20}
craft:
  type: smith
  level: 30
  xp: 30
  inputs: invar_bar
  tools: hammer
  station: anvil
  ticks: 5
