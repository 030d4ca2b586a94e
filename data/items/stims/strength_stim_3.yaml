name: strength stim (3)
description: Three doses of egg and sootwort, for Strength. Getting it down is the first exercise.
value: 27
color: "7A"
potion:
  boosts: {strength: 3}
  boost_percent: 10
  leaves: strength_stim_2
craft:
  type: mix
  level: 12
  xp: 28
  inputs: [sootwort, vial, egg]
  tools: mortar
  ticks: 7
