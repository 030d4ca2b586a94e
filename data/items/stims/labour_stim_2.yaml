name: labour stim (2)
description: "Two doses: one for after lunch and one for after that."
value: 75
color: "7A"
potion:
  boosts: {mining: 3, woodcutting: 3, fishing: 3, scavenging: 3}
  leaves: labour_stim_1
