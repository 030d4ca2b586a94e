name: Recall Home
description: To your own home.
type: transport
level: 15
xp: 20
cost: {coolant_charge: 2, spark_charge: 2}
teleport: 1700
message: The Steward shows you to your room.
