name: acid stim (2)
description: Two doses, also good after the Works Canteen.
value: 43
color: "7A"
potion:
  protects: acid
  protect_ticks: 500
  leaves: acid_stim_1
