name: hinge
description: Two leaves and a pin, with the squeak already fitted.
value: 35
craft:
  type: smith
  level: 15
  xp: 17.5
  inputs: iron_bar
  tools: hammer
  station: anvil
  ticks: 4
