name: cedar rod
aliases: [fishing rod]
description: Split and glued in six strips, by someone avoiding their family.
value: 104
color: "A7"
requirements: {fishing: 40}
tool_type: rod
tool_speed: 4
craft:
  type: fletch
  level: 44
  xp: 48
  inputs: [cedar_log, thread, wire]
  tools: knife
  ticks: 6
