name: shears
description: Two blades on a spring. Sheep know the sound.
value: 6
tool_type: shears
craft:
  type: smith
  level: 4
  xp: 13
  inputs: bronze_bar
  tools: hammer
  station: anvil
  ticks: 4
