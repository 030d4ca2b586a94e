name: Part Exchange
description: Sells an item to the Steward for a quarter of its value.
type: processing
level: 21
xp: 17
cost: {kinetic_charge: 1, spark_charge: 2}
sell_percent: 25
ticks: 3
