name: coolant deck
description: A tube runs round the edge, and gurgles between shots.
value: 205
color: "2D"
requirements: {science: 10}
equip_slot: weapon
weapon_type: deck
attack_type: science
speed: 5
stats: {science_attack: 11, science_defense: 2}
craft:
  type: craft
  level: 19
  xp: 52
  inputs: {goat_leather: 1, coolant_charge: 10, circuit_board: 1, olivine: 1}
  tools: soldering_iron
  station: deck_bench
  ticks: 11
