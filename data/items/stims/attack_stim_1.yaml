name: attack stim (1)
description: One green mouthful, good for one accurate quarrel.
value: 4
color: "7A"
potion:
  boosts: {attack: 3}
  boost_percent: 10
  leaves: vial
