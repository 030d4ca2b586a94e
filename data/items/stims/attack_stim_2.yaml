name: attack stim (2)
description: Two doses are left, and the cork smells of toothpaste.
value: 8
color: "7A"
potion:
  boosts: {attack: 3}
  boost_percent: 10
  leaves: attack_stim_1
