name: cobalt dagger
description: A blue needle of a blade. It goes through a hatch cover with a noise like a hiccup.
value: 270
color: "21"
requirements: {attack: 40}
equip_slot: weapon
weapon_type: dagger
attack_type: stab
speed: 4
stats: {stab_attack: 41, slash_attack: 12, strength: 27}
craft:
  type: smith
  level: 40
  xp: 37
  inputs: cobalt_bar
  tools: hammer
  station: anvil
  ticks: 5
