name: lockpick
description: A bent bicycle spoke, on a world that has never had a bicycle.
value: 20
tool_type: lockpick
craft:
  type: smith
  level: 14
  xp: 17
  inputs: iron_bar
  tools: hammer
  station: anvil
  ticks: 4
