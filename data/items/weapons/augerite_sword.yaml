name: augerite sword
description: Toothed along the back, for opponents that come with a casing.
value: 1660
color: "B3"
requirements: {attack: 60}
equip_slot: weapon
weapon_type: sword
attack_type: slash
speed: 4
stats: {stab_attack: 31, slash_attack: 62, strength: 62}
craft:
  type: smith
  level: 63
  xp: 126
  inputs: {augerite_bar: 2}
  tools: hammer
  station: anvil
  ticks: 11
