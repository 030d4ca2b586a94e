name: rad stim (3)
description: Three doses like cold grey custard. Each keeps radiation out for a few minutes.
value: 220
color: "7A"
potion:
  protects: radiation
  protect_ticks: 500
  leaves: rad_stim_2
craft:
  type: mix
  level: 66
  xp: 146
  inputs: [nightcap, vial, milk]
  tools: mortar
  station: pharmacy_bench
  ticks: 12
