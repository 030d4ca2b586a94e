name: noon stim (1)
description: One dose, low and red in the bottom of the vial.
value: 285
color: "7A"
potion:
  boosts: {attack: 6, strength: 6, defense: 6, ranged: 6, science: 6}
  boost_percent: 16
  protects: vacuum
  protect_ticks: 500
  leaves: vial
