name: defense stim (2)
description: Two doses. Shake it, or it sets.
value: 28
color: "7A"
potion:
  boosts: {defense: 3}
  boost_percent: 10
  leaves: defense_stim_1
