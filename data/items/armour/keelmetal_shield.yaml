name: keelmetal shield
description: Built like a hatch, with a small thick window for watching developments.
value: 960
color: "6D"
requirements: {defense: 50}
equip_slot: shield
stats:
  ranged_attack: -4
  science_attack: -9
  stab_defense: 32
  slash_defense: 35
  crush_defense: 29
  ranged_defense: 32
  science_defense: -2
craft:
  type: smith
  level: 55
  xp: 89
  inputs: {keelmetal_bar: 2}
  tools: hammer
  station: anvil
  ticks: 9
