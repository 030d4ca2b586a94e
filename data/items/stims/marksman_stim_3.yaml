name: marksman stim (3)
description: Three doses of iced coffee, of a kind, for Ranged and Science both.
value: 465
color: "7A"
potion:
  boosts: {ranged: 5, science: 5}
  boost_percent: 15
  leaves: marksman_stim_2
craft:
  type: mix
  level: 78
  xp: 195
  inputs: [frostlace, vial, coffee]
  tools: mortar
  station: pharmacy_bench
  ticks: 13
