name: cobalt prybar
description: It shears rivets in a row, with a sound like a zip.
value: 270
color: "21"
requirements: {scavenging: 40}
equip_slot: weapon
weapon_type: prybar
attack_type: crush
speed: 4
stats: {crush_attack: 21, strength: 18}
tool_type: prybar
tool_speed: 4.2
craft:
  type: smith
  level: 42
  xp: 38
  inputs: cobalt_bar
  tools: hammer
  station: anvil
  ticks: 5
