name: marksman stim (1)
description: One dose, in which every speck can be counted from across a room.
value: 155
color: "7A"
potion:
  boosts: {ranged: 5, science: 5}
  boost_percent: 15
  leaves: vial
