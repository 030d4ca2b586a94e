name: gas stim (3)
description: Three doses of black slurry that line the lungs against sewer gas for a few minutes each.
value: 32
color: "7A"
potion:
  protects: gas
  protect_ticks: 500
  leaves: gas_stim_2
craft:
  type: mix
  level: 16
  xp: 31
  inputs: [sootwort, vial, charcoal]
  tools: mortar
  ticks: 7
