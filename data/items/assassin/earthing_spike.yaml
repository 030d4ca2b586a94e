name: earthing spike
description: A copper nail with a tail of wire. It finishes machines that would otherwise restart.
value: 4
stackable: true
craft:
  type: smith
  level: 16
  xp: 17.5
  inputs: {iron_bar: 1, wire: 5}
  tools: hammer
  station: anvil
  ticks: 4
  quantity: 10
