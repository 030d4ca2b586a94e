name: Recall Foundry
description: To the bank in Foundry Row.
type: transport
level: 24
xp: 26
cost: {kinetic_charge: 1, spark_charge: 3}
teleport: 802
message: You are clocked in at the Pay Office.
