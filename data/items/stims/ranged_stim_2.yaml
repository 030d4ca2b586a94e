name: ranged stim (2)
description: Two doses, lying perfectly level.
value: 70
color: "7A"
potion:
  boosts: {ranged: 4}
  boost_percent: 10
  leaves: ranged_stim_1
