name: noon stim (2)
description: Two doses, at about mid-afternoon.
value: 570
color: "7A"
potion:
  boosts: {attack: 6, strength: 6, defense: 6, ranged: 6, science: 6}
  boost_percent: 16
  protects: vacuum
  protect_ticks: 500
  leaves: noon_stim_1
