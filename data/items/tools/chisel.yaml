name: chisel
description: A small, hard edge for cutting gems, and a small, hard lesson when it slips.
value: 8
tool_type: chisel
craft:
  type: smith
  level: 3
  xp: 12.5
  inputs: bronze_bar
  tools: hammer
  station: anvil
  ticks: 4
