name: keelmetal prybar
description: Made of hull, and knows where a hull is ticklish.
value: 480
color: "6D"
requirements: {scavenging: 50}
equip_slot: weapon
weapon_type: prybar
attack_type: crush
speed: 4
stats: {crush_attack: 28, strength: 22}
tool_type: prybar
tool_speed: 4
craft:
  type: smith
  level: 52
  xp: 47
  inputs: keelmetal_bar
  tools: hammer
  station: anvil
  ticks: 5
