name: cobalt shield
description: Blades leave bright streaks on it, which turn out to be the blade.
value: 540
color: "21"
requirements: {defense: 40}
equip_slot: shield
stats:
  ranged_attack: -4
  science_attack: -9
  stab_defense: 25
  slash_defense: 27
  crush_defense: 23
  ranged_defense: 25
  science_defense: -2
craft:
  type: smith
  level: 45
  xp: 74
  inputs: {cobalt_bar: 2}
  tools: hammer
  station: anvil
  ticks: 9
