name: Tune Garnet
description: Warms garnet through. Works on a ring or an amulet.
type: enchant
level: 35
xp: 40
cost: {thermal_charge: 3}
ticks: 5
converts:
  - {inputs: garnet_ring, outputs: tuned_garnet_ring}
  - {inputs: garnet_amulet, outputs: tuned_garnet_amulet}
