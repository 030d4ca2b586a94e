name: Tune Opal
description: Lines up the colours in opal. Works on a ring or an amulet.
type: enchant
level: 25
xp: 32
cost: {kinetic_charge: 3}
ticks: 5
converts:
  - {inputs: opal_ring, outputs: tuned_opal_ring}
  - {inputs: opal_amulet, outputs: tuned_opal_amulet}
