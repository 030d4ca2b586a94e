name: Recall Boiler
description: To the foot of the Boiler stairs.
type: transport
level: 68
xp: 55
cost: {arc_charge: 2, thermal_charge: 1}
teleport: 1401
message: You are spared four hundred steps.
