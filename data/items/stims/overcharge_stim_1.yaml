name: overcharge stim (1)
description: One dose, bright enough to read the warning by.
value: 176
color: "7A"
potion:
  battery: 40
  restore: true
  leaves: vial
