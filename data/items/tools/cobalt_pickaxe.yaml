name: cobalt pickaxe
description: It goes into rock as though there had been an appointment.
value: 270
color: "21"
requirements: {mining: 40}
equip_slot: weapon
weapon_type: pickaxe
attack_type: stab
speed: 5
stats: {stab_attack: 18, strength: 21}
tool_type: pickaxe
tool_speed: 4.2
craft:
  type: smith
  level: 41
  xp: 38
  inputs: cobalt_bar
  tools: hammer
  station: anvil
  ticks: 5
