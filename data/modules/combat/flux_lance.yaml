name: Flux Lance
description: A field line, pulled straight and let go.
type: combat
level: 82
xp: 38
cost: {flux_charge: 1, thermal_charge: 1}
max_hit: 27
