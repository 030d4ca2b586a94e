name: saw
description: A builder's saw, with most of its teeth.
value: 12
tool_type: saw
craft:
  type: smith
  level: 4
  xp: 13
  inputs: bronze_bar
  tools: hammer
  station: anvil
  ticks: 4
