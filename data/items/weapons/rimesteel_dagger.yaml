name: rimesteel dagger
description: The cuts it makes do not bleed until they thaw.
value: 1360
color: "9F"
requirements: {attack: 70}
equip_slot: weapon
weapon_type: dagger
attack_type: stab
speed: 4
stats: {stab_attack: 79, slash_attack: 22, strength: 52}
craft:
  type: smith
  level: 70
  xp: 78
  inputs: rimesteel_bar
  tools: hammer
  station: anvil
  ticks: 6
