name: linen trousers
description: Drawstring laboratory wear, with burns at bench height.
value: 40
equip_slot: legs
stats: {science_attack: 2, defense: 1, science_defense: 2}
craft:
  type: craft
  level: 5
  xp: 23.5
  inputs: {linen: 2, thread: 1}
  tools: needle
  ticks: 7
