name: science stim (3)
description: Three blue doses that raise Science and turn the tongue into a litmus paper.
value: 172
color: "7A"
potion:
  boosts: {science: 4}
  boost_percent: 10
  leaves: science_stim_2
craft:
  type: mix
  level: 52
  xp: 103
  inputs: [blue_sorrel, vial, logic_charge]
  tools: mortar
  station: pharmacy_bench
  ticks: 11
