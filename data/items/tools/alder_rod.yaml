name: alder rod
aliases: [fishing rod]
description: It has a reel, made from a typewriter's ribbon spool.
value: 36
color: "AD"
requirements: {fishing: 20}
tool_type: rod
tool_speed: 4.5
craft:
  type: fletch
  level: 24
  xp: 26.5
  inputs: [alder_log, thread, wire]
  tools: knife
  ticks: 5
