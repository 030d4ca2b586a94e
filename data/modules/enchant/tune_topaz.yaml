name: Tune Topaz
description: Teaches topaz to count. Works on a ring or an amulet.
type: enchant
level: 45
xp: 48
cost: {logic_charge: 3}
ticks: 5
converts:
  - {inputs: topaz_ring, outputs: tuned_topaz_ring}
  - {inputs: topaz_amulet, outputs: tuned_topaz_amulet}
