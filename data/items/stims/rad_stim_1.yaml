name: rad stim (1)
description: One dose, and the advice on the label is now to leave.
value: 73
color: "7A"
potion:
  protects: radiation
  protect_ticks: 500
  leaves: vial
