name: bronze dagger
description: A hand's length of bronze with a grip of wound cable. It has opened more tins than rats.
value: 19
color: "AC"
equip_slot: weapon
weapon_type: dagger
attack_type: stab
speed: 4
stats: {stab_attack: 5, slash_attack: 2, strength: 4}
craft:
  type: smith
  level: 1
  xp: 12
  inputs: bronze_bar
  tools: hammer
  station: anvil
  ticks: 4
