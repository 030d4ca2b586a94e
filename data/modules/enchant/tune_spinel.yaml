name: Tune Spinel
description: Puts spinel slightly out of step. Works on a ring or an amulet.
type: enchant
level: 55
xp: 56
cost: {phase_charge: 3}
ticks: 5
converts:
  - {inputs: spinel_ring, outputs: tuned_spinel_ring}
  - {inputs: spinel_amulet, outputs: tuned_spinel_amulet}
