name: Recall Pound
description: To the gate of the Pound.
type: transport
level: 46
xp: 40
cost: {logic_charge: 2, kinetic_charge: 1}
teleport: 1201
message: You give yourself up, and are delivered to the gate.
