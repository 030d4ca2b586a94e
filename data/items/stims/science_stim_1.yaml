name: science stim (1)
description: One dose. There are workings on the label.
value: 57
color: "7A"
potion:
  boosts: {science: 4}
  boost_percent: 10
  leaves: vial
