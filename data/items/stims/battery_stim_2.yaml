name: battery stim (2)
description: Two doses. It tastes like licking a terminal.
value: 58
color: "7A"
potion:
  battery: 18
  leaves: battery_stim_1
