name: labour stim (3)
description: Three beery doses that lift Mining, Woodcutting, Fishing and Scavenging.
value: 113
color: "7A"
potion:
  boosts: {mining: 3, woodcutting: 3, fishing: 3, scavenging: 3}
  leaves: labour_stim_2
craft:
  type: mix
  level: 46
  xp: 83
  inputs: [feverbell, vial, barley_beer]
  tools: mortar
  ticks: 10
