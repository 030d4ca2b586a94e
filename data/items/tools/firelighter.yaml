name: firelighter
description: The clicker from a gas cooker, with a wad of fluff. With a log, {command}burn{/} does the rest.
value: 3
tool_type: firelighter
craft:
  type: craft
  level: 2
  xp: 12.5
  inputs: [wire, burnt_fuse]
  ticks: 4
