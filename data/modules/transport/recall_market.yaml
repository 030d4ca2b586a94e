name: Recall Market
description: To the market fountain.
type: transport
level: 8
xp: 15
cost: {spark_charge: 3, coolant_charge: 1}
teleport: 1
message: You are reported lost, and handed in at the fountain.
