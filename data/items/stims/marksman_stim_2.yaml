name: marksman stim (2)
description: Two doses. Blinking resumes in an hour or so.
value: 310
color: "7A"
potion:
  boosts: {ranged: 5, science: 5}
  boost_percent: 15
  leaves: marksman_stim_1
