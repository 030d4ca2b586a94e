name: Tune Diamond
description: Takes the last flaw out of diamond. Works on a ring or an amulet.
type: enchant
level: 75
xp: 72
cost: {null_charge: 3}
ticks: 5
converts:
  - {inputs: diamond_ring, outputs: tuned_diamond_ring}
  - {inputs: diamond_amulet, outputs: tuned_diamond_amulet}
