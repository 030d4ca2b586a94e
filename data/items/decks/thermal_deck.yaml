name: thermal deck
description: The keys are tile, and the case doubles as a plate warmer.
value: 560
color: "D0"
requirements: {science: 30}
equip_slot: weapon
weapon_type: deck
attack_type: science
speed: 5
stats: {science_attack: 23, science_defense: 4}
craft:
  type: craft
  level: 39
  xp: 94
  inputs: {boar_leather: 1, thermal_charge: 10, circuit_board: 2, garnet: 1}
  tools: soldering_iron
  station: deck_bench
  ticks: 13
