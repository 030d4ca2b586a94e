name: restore stim (3)
description: Three doses of mushroom broth that put lowered levels back where they were.
value: 44
color: "7A"
potion:
  restore: true
  leaves: restore_stim_2
craft:
  type: mix
  level: 26
  xp: 44
  inputs: [rustleaf, vial, mushroom]
  tools: mortar
  ticks: 8
