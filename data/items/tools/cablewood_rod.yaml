name: cablewood rod
aliases: [fishing rod]
description: It bends double and has never been known to break. The angler goes in first.
value: 280
color: "8A"
requirements: {fishing: 60}
tool_type: rod
tool_speed: 3.6
craft:
  type: fletch
  level: 64
  xp: 82
  inputs: [cablewood_log, thread, wire]
  tools: knife
  ticks: 7
