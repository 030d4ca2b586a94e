name: sickle
description: A hooked blade for cutting flax, kept well away from the shins.
value: 10
tool_type: sickle
craft:
  type: smith
  level: 5
  xp: 13.5
  inputs: bronze_bar
  tools: hammer
  station: anvil
  ticks: 4
