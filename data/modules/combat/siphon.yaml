name: Siphon
description: A quarter of the damage comes back as health.
type: combat
level: 57
xp: 28
cost: {phase_charge: 1, coolant_charge: 2}
max_hit: 15
leech_percent: 25
