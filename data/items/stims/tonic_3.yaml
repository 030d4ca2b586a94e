name: tonic (3)
description: Three doses of mint and potato water. It heals a little, and is prescribed for everything.
value: 16
color: "7A"
potion:
  heal: 4
  leaves: tonic_2
craft:
  type: mix
  level: 5
  xp: 20
  inputs: [ductmint, vial, potato]
  ticks: 6
