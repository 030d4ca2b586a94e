name: cold stim (2)
description: Two doses. The vial melts a hollow wherever it is put down.
value: 128
color: "7A"
potion:
  protects: cold
  protect_ticks: 500
  leaves: cold_stim_1
