name: arc deck
description: Two horns stand up from the lid, with a spark climbing between them.
value: 2200
color: "75"
requirements: {science: 60}
equip_slot: weapon
weapon_type: deck
attack_type: science
speed: 4
stats: {science_attack: 46, science_defense: 9}
craft:
  type: craft
  level: 69
  xp: 205
  inputs: {panther_leather: 1, arc_charge: 10, circuit_board: 3, sapphire: 1}
  tools: soldering_iron
  station: deck_bench
  ticks: 16
