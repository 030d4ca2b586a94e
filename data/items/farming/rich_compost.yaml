name: rich compost
description: It steams, and a stick left in it overnight comes into leaf.
value: 25
stackable: true
compost: {extra_yield: 2, protection_percent: 80, xp: 26}
craft:
  type: mix
  level: 20
  xp: 9.5
  inputs: {compost: 1, ash: 2, tomato: 1}
  station: compost_bin
  ticks: 4
