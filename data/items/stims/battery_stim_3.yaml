name: battery stim (3)
description: Three fizzing doses that recharge a battery by way of its owner.
value: 88
color: "7A"
potion:
  battery: 18
  leaves: battery_stim_2
craft:
  type: mix
  level: 32
  xp: 56
  inputs: {dripmoss: 1, vial: 1, spark_charge: 5}
  tools: mortar
  ticks: 9
