name: needle
description: Once part of a dial. With thread, it sews leather and cloth.
value: 2
tool_type: needle
craft:
  type: smith
  level: 2
  xp: 12.5
  inputs: bronze_bar
  tools: hammer
  station: anvil
  ticks: 4
