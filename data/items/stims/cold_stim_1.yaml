name: cold stim (1)
description: One dose, usually saved for the walk back.
value: 64
color: "7A"
potion:
  protects: cold
  protect_ticks: 500
  leaves: vial
