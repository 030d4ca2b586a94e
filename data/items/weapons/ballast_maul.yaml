name: ballast maul
description: The head is no bigger than a fist. Bystanders laugh until it is put down.
value: 6700
color: "61"
requirements: {strength: 80}
equip_slot: weapon
weapon_type: maul
attack_type: crush
speed: 6
stats: {crush_attack: 107, strength: 164}
two_handed: true
craft:
  type: smith
  level: 87
  xp: 280
  inputs: {ballast_bar: 3}
  tools: hammer
  station: anvil
  ticks: 16
