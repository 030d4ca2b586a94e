name: overcharge stim (3)
description: Three doses that flood a battery and restore lowered levels. Keep it away from cutlery.
value: 530
color: "7A"
potion:
  battery: 40
  restore: true
  leaves: overcharge_stim_2
craft:
  type: mix
  level: 84
  xp: 233
  inputs: [glowroot, vial, arc_charge]
  tools: mortar
  station: pharmacy_bench
  ticks: 14
