name: defense stim (3)
description: Three gritty doses that toughen the skin and raise Defense.
value: 43
color: "7A"
potion:
  boosts: {defense: 3}
  boost_percent: 10
  leaves: defense_stim_2
craft:
  type: mix
  level: 22
  xp: 41
  inputs: [rustleaf, vial, clay]
  tools: mortar
  ticks: 8
