name: Tune Quartz
description: Sets quartz ticking. Works on a ring or an amulet.
type: enchant
level: 5
xp: 16
cost: {spark_charge: 3}
ticks: 5
converts:
  - {inputs: quartz_ring, outputs: tuned_quartz_ring}
  - {inputs: quartz_amulet, outputs: tuned_quartz_amulet}
