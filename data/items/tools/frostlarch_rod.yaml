name: frostlarch rod
aliases: [fishing rod]
description: Short, for sitting over a hole, and so fine at the tip that it shows a fish thinking.
value: 755
color: "6E"
requirements: {fishing: 80}
tool_type: rod
tool_speed: 3.3
craft:
  type: fletch
  level: 84
  xp: 133
  inputs: [frostlarch_log, thread, wire]
  tools: knife
  ticks: 8
