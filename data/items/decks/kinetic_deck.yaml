name: kinetic deck
description: It has a wrist strap, and the wrist has a bruise.
value: 320
color: "F9"
requirements: {science: 20}
equip_slot: weapon
weapon_type: deck
attack_type: science
speed: 5
stats: {science_attack: 17, science_defense: 3}
craft:
  type: craft
  level: 29
  xp: 71
  inputs: {hound_leather: 1, kinetic_charge: 10, circuit_board: 1, opal: 1}
  tools: soldering_iron
  station: deck_bench
  ticks: 12
