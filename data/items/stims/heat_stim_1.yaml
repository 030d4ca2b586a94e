name: heat stim (1)
description: One dose, and evaporating.
value: 75
color: "7A"
potion:
  protects: heat
  protect_ticks: 500
  leaves: vial
