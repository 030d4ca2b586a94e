name: glow bait
description: Worms that have been fed on mushroom until they show in the dark. Lanternfish take nothing else.
value: 2
stackable: true
craft:
  type: mix
  level: 1
  xp: 6
  inputs: {bait: 20, mushroom: 1}
  ticks: 4
  quantity: 20
