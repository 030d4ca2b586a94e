name: combat stim (3)
description: Three honeyed doses that raise Attack, Strength and Defense together.
value: 335
color: "7A"
potion:
  boosts: {attack: 5, strength: 5, defense: 5}
  boost_percent: 15
  leaves: combat_stim_2
craft:
  type: mix
  level: 72
  xp: 176
  inputs: [frostlace, vial, honey]
  tools: mortar
  station: pharmacy_bench
  ticks: 13
