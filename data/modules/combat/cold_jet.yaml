name: Cold Jet
description: A thin stream of something that was keeping a reactor cool.
type: combat
level: 12
xp: 10
cost: {coolant_charge: 1, spark_charge: 1}
max_hit: 6
