name: acid stim (1)
description: One dose, under a white crust.
value: 21
color: "7A"
potion:
  protects: acid
  protect_ticks: 500
  leaves: vial
