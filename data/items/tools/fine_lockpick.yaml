name: fine lockpick
description: A roll of invar feelers, for locks that were expensive.
value: 285
requirements: {thieving: 40}
tool_type: lockpick
craft:
  type: smith
  level: 39
  xp: 65
  inputs: {invar_bar: 2}
  tools: hammer
  station: anvil
  ticks: 9
