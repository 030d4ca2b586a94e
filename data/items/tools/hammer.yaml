name: hammer
description: For anvils that have none, and for building. The shaft is mostly tape.
value: 5
tool_type: hammer
craft:
  type: smith
  level: 2
  xp: 12.5
  inputs: bronze_bar
  tools: hammer
  station: anvil
  ticks: 4
