name: attack stim (3)
description: Three doses of something green and minty that sharpens Attack.
value: 12
color: "7A"
potion:
  boosts: {attack: 3}
  boost_percent: 10
  leaves: attack_stim_2
craft:
  type: mix
  level: 1
  xp: 18
  inputs: [ductmint, vial]
  ticks: 6
