name: heat stim (3)
description: Three salty doses that turn the skin slate grey and proof against the Glass.
value: 225
color: "7A"
potion:
  protects: heat
  protect_ticks: 500
  leaves: heat_stim_2
craft:
  type: mix
  level: 62
  xp: 135
  inputs: [nightcap, vial, salt]
  tools: mortar
  station: pharmacy_bench
  ticks: 12
