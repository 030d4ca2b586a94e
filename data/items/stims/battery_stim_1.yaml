name: battery stim (1)
description: One dose, with a bubble rising now and then.
value: 29
color: "7A"
potion:
  battery: 18
  leaves: vial
