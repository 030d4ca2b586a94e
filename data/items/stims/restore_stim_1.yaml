name: restore stim (1)
description: One brown spoonful of normality.
value: 14
color: "7A"
potion:
  restore: true
  leaves: vial
