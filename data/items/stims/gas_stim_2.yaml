name: gas stim (2)
description: Two doses, and a black ring where the third was.
value: 21
color: "7A"
potion:
  protects: gas
  protect_ticks: 500
  leaves: gas_stim_1
