name: combat stim (2)
description: Two doses. There are tooth marks in the neck of the vial.
value: 220
color: "7A"
potion:
  boosts: {attack: 5, strength: 5, defense: 5}
  boost_percent: 15
  leaves: combat_stim_1
