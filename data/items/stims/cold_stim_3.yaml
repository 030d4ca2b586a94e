name: cold stim (3)
description: Three doses of pepper syrup that keep off Nightside's cold for a few minutes each.
value: 192
color: "7A"
potion:
  protects: cold
  protect_ticks: 500
  leaves: cold_stim_2
craft:
  type: mix
  level: 56
  xp: 111
  inputs: [blue_sorrel, vial, pepper]
  tools: mortar
  station: pharmacy_bench
  ticks: 11
