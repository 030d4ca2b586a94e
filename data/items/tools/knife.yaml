name: knife
description: A short blade for whittling logs into shafts and bows.
value: 6
tool_type: knife
craft:
  type: smith
  level: 2
  xp: 12.5
  inputs: bronze_bar
  tools: hammer
  station: anvil
  ticks: 4
