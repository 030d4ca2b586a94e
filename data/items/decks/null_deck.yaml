name: null deck
description: No lights, no markings and no click. The target is the only display.
value: 3500
color: "F4"
requirements: {science: 70}
equip_slot: weapon
weapon_type: deck
attack_type: science
speed: 4
stats: {science_attack: 56, science_defense: 11}
craft:
  type: craft
  level: 79
  xp: 259
  inputs: {bear_leather: 1, null_charge: 10, circuit_board: 3, diamond: 1}
  tools: soldering_iron
  station: deck_bench
  ticks: 17
