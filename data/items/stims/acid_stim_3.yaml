name: acid stim (3)
description: Three chalky doses. For a few minutes each, the sweat cancels acid.
value: 65
color: "7A"
potion:
  protects: acid
  protect_ticks: 500
  leaves: acid_stim_2
craft:
  type: mix
  level: 36
  xp: 61
  inputs: [dripmoss, vial, ash]
  tools: mortar
  ticks: 9
