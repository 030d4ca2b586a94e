name: strength stim (1)
description: One dose, which comes out all together.
value: 9
color: "7A"
potion:
  boosts: {strength: 3}
  boost_percent: 10
  leaves: vial
