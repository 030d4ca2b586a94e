name: wire
description: An arm's length of copper wire, chewed bare.
value: 2
stackable: true
color: "AD"
craft:
  type: smith
  level: 3
  xp: 12.5
  inputs: bronze_bar
  tools: hammer
  station: anvil
  ticks: 4
  quantity: 8
