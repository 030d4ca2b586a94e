name: ranged stim (3)
description: Three doses that slow the pulse and raise Ranged. Strain the feathers through your teeth.
value: 106
color: "7A"
potion:
  boosts: {ranged: 4}
  boost_percent: 10
  leaves: ranged_stim_2
craft:
  type: mix
  level: 42
  xp: 77
  inputs: {feverbell: 1, vial: 1, feather: 5}
  tools: mortar
  ticks: 10
