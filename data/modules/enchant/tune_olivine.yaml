name: Tune Olivine
description: Wakes the iron in olivine. Works on a ring or an amulet.
type: enchant
level: 15
xp: 24
cost: {coolant_charge: 3}
ticks: 5
converts:
  - {inputs: olivine_ring, outputs: tuned_olivine_ring}
  - {inputs: olivine_amulet, outputs: tuned_olivine_amulet}
