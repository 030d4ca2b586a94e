name: logic deck
description: The first model with a key for undoing things. It does not work on opponents.
value: 870
color: "4E"
requirements: {science: 40}
equip_slot: weapon
weapon_type: deck
attack_type: science
speed: 5
stats: {science_attack: 30, science_defense: 6}
craft:
  type: craft
  level: 49
  xp: 124
  inputs: {skink_leather: 1, logic_charge: 10, circuit_board: 2, topaz: 1}
  tools: soldering_iron
  station: deck_bench
  ticks: 14
