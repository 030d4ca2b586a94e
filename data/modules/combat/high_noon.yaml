name: High Noon
description: What the Wings are for.
type: combat
level: 99
xp: 45
cost: {solar_charge: 2, flux_charge: 1}
max_hit: 35
