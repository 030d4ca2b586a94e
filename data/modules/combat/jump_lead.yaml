name: Jump Lead
description: The same again, with feeling.
type: combat
level: 6
xp: 7
cost: {spark_charge: 2}
max_hit: 4
