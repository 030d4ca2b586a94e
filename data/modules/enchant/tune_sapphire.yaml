name: Tune Sapphire
description: Strikes an arc inside sapphire. Works on a ring or an amulet.
type: enchant
level: 65
xp: 64
cost: {arc_charge: 3}
ticks: 5
converts:
  - {inputs: sapphire_ring, outputs: tuned_sapphire_ring}
  - {inputs: sapphire_amulet, outputs: tuned_sapphire_amulet}
