name: heat stim (2)
description: Two doses of shade.
value: 150
color: "7A"
potion:
  protects: heat
  protect_ticks: 500
  leaves: heat_stim_1
