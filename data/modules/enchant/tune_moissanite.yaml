name: Tune Moissanite
description: Winds a field round moissanite. Works on a ring or an amulet.
type: enchant
level: 85
xp: 80
cost: {flux_charge: 3}
ticks: 5
converts:
  - {inputs: moissanite_ring, outputs: tuned_moissanite_ring}
  - {inputs: moissanite_amulet, outputs: tuned_moissanite_amulet}
