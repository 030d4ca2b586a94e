name: ranged stim (1)
description: One dose and a bit of quill.
value: 35
color: "7A"
potion:
  boosts: {ranged: 4}
  boost_percent: 10
  leaves: vial
