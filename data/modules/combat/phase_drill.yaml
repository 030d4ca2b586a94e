name: Phase Drill
description: Goes in without troubling the surface.
type: combat
level: 52
xp: 26
cost: {phase_charge: 1, kinetic_charge: 1}
max_hit: 17
