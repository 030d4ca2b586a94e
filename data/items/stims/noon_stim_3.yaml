name: noon stim (3)
description: Three doses of liquid daylight. It raises every fighting level and holds off even vacuum.
value: 860
color: "7A"
potion:
  boosts: {attack: 6, strength: 6, defense: 6, ranged: 6, science: 6}
  boost_percent: 16
  protects: vacuum
  protect_ticks: 500
  leaves: noon_stim_2
craft:
  type: mix
  level: 92
  xp: 282
  inputs: [waxflower, vial, wax, solar_charge]
  tools: mortar
  station: pharmacy_bench
  ticks: 15
