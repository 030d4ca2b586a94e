name: overcharge stim (2)
description: Two doses, with a small storm between them and the cork.
value: 350
color: "7A"
potion:
  battery: 40
  restore: true
  leaves: overcharge_stim_1
