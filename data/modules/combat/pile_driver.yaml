name: Pile Driver
description: Delivers a hammer blow without the hammer.
type: combat
level: 22
xp: 14
cost: {kinetic_charge: 1, spark_charge: 1}
max_hit: 9
