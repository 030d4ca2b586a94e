name: Tune Noonstone
description: Reminds noonstone where it came from. Works on a ring or an amulet.
type: enchant
level: 95
xp: 88
cost: {solar_charge: 3}
ticks: 5
converts:
  - {inputs: noonstone_ring, outputs: tuned_noonstone_ring}
  - {inputs: noonstone_amulet, outputs: tuned_noonstone_amulet}
