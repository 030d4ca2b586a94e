name: pine rod
aliases: [fishing rod]
description: A whippy pole with a bent pin on the line. Bring bait.
value: 11
color: "6B"
tool_type: rod
tool_speed: 5
craft:
  type: fletch
  level: 5
  xp: 13.5
  inputs: [pine_log, thread, wire]
  tools: knife
  ticks: 4
