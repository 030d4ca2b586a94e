name: science stim (2)
description: Two doses, or 66.7 per cent, as the first makes clear.
value: 114
color: "7A"
potion:
  boosts: {science: 4}
  boost_percent: 10
  leaves: science_stim_1
