name: solar deck
description: It opens like a book, and the reader should wear a hat.
value: 8850
color: "DC"
requirements: {science: 90}
equip_slot: weapon
weapon_type: deck
attack_type: science
speed: 4
stats: {science_attack: 76, science_defense: 16}
craft:
  type: craft
  level: 99
  xp: 386
  inputs: {moth_leather: 1, solar_charge: 10, circuit_board: 4, noonstone: 1}
  tools: soldering_iron
  station: deck_bench
  ticks: 19
