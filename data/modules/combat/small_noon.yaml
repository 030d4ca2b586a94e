name: Small Noon
description: A second of the close pass, delivered by hand.
type: combat
level: 91
xp: 41
cost: {solar_charge: 1, thermal_charge: 2}
max_hit: 31
