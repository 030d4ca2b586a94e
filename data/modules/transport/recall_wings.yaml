name: Recall Wings
description: To the head of the lift.
type: transport
level: 78
xp: 62
cost: {null_charge: 2, kinetic_charge: 2}
teleport: 1501
message: Your weight is sent on separately.
