name: plant cure
description: Mint and wood ash in a squeezy bottle. It cures a diseased crop.
value: 12
stackable: true
cures_crops: true
craft:
  type: mix
  level: 3
  xp: 12.5
  inputs: [ductmint, ash]
  ticks: 4
