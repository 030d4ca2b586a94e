name: keelmetal dagger
description: So light that owners keep patting the sheath.
value: 480
color: "6D"
requirements: {attack: 50}
equip_slot: weapon
weapon_type: dagger
attack_type: stab
speed: 4
stats: {stab_attack: 52, slash_attack: 15, strength: 35}
craft:
  type: smith
  level: 50
  xp: 45
  inputs: keelmetal_bar
  tools: hammer
  station: anvil
  ticks: 5
