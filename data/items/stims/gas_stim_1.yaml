name: gas stim (1)
description: "One dose: enough to get out, or further in."
value: 10
color: "7A"
potion:
  protects: gas
  protect_ticks: 500
  leaves: vial
