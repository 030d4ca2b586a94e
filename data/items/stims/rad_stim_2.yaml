name: rad stim (2)
description: Two doses. The label has faded on one side only.
value: 146
color: "7A"
potion:
  protects: radiation
  protect_ticks: 500
  leaves: rad_stim_1
