name: Static Snap
description: A doorknob's worth, at ten paces.
type: combat
level: 1
xp: 5
cost: {spark_charge: 1}
max_hit: 3
