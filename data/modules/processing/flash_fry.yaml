name: Flash Fry
description: Cooks one thing, anywhere, without burning it.
type: processing
level: 14
xp: 12
cost: {spark_charge: 4}
station: range
ticks: 3
