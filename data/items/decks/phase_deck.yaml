name: phase deck
description: The keys go down slightly before they are pressed.
value: 1360
color: "8D"
requirements: {science: 50}
equip_slot: weapon
weapon_type: deck
attack_type: science
speed: 5
stats: {science_attack: 38, science_defense: 8}
craft:
  type: craft
  level: 59
  xp: 160
  inputs: {monitor_leather: 1, phase_charge: 10, circuit_board: 2, spinel: 1}
  tools: soldering_iron
  station: deck_bench
  ticks: 15
