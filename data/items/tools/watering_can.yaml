name: watering can
description: A fuel can with holes punched in the spout. A watered crop sickens half as often.
value: 8
tool_type: watering_can
craft:
  type: smith
  level: 5
  xp: 13.5
  inputs: bronze_bar
  tools: hammer
  station: anvil
  ticks: 4
