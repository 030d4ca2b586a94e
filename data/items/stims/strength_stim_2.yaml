name: strength stim (2)
description: Two doses. The thumbprint in the cork is deeper than it was.
value: 18
color: "7A"
potion:
  boosts: {strength: 3}
  boost_percent: 10
  leaves: strength_stim_1
