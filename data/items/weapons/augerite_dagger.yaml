name: augerite dagger
description: Fluted in a spiral. It turns a little in the hand on the way in.
value: 830
color: "B3"
requirements: {attack: 60}
equip_slot: weapon
weapon_type: dagger
attack_type: stab
speed: 4
stats: {stab_attack: 65, slash_attack: 19, strength: 43}
craft:
  type: smith
  level: 60
  xp: 65
  inputs: augerite_bar
  tools: hammer
  station: anvil
  ticks: 6
