name: Arc Welder
description: Joins the target briefly to the ground.
type: combat
level: 62
xp: 30
cost: {arc_charge: 1, spark_charge: 3}
max_hit: 20
