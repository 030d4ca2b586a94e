name: Heat Gun
description: Strips paint, and what is under it.
type: combat
level: 31
xp: 17
cost: {thermal_charge: 1, spark_charge: 2}
max_hit: 12
