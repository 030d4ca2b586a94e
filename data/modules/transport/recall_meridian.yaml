name: Recall Meridian
description: To the concourse of Meridian Station.
type: transport
level: 33
xp: 32
cost: {thermal_charge: 1, kinetic_charge: 1}
teleport: 1008
message: You arrive at Meridian, ahead of the tram.
