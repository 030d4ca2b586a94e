name: flux deck
description: The boards float inside the case without touching it.
value: 5550
color: "C9"
requirements: {science: 80}
equip_slot: weapon
weapon_type: deck
attack_type: science
speed: 4
stats: {science_attack: 65, science_defense: 13}
craft:
  type: craft
  level: 89
  xp: 325
  inputs: {salamander_leather: 1, flux_charge: 10, circuit_board: 3, moissanite: 1}
  tools: soldering_iron
  station: deck_bench
  ticks: 18
