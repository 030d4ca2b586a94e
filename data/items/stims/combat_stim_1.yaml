name: combat stim (1)
description: One dose, for finishing what the others started.
value: 111
color: "7A"
potion:
  boosts: {attack: 5, strength: 5, defense: 5}
  boost_percent: 15
  leaves: vial
