name: Recall Shade
description: To the Last Shade, on the edge of the Glass.
type: transport
level: 58
xp: 48
cost: {phase_charge: 2, thermal_charge: 1}
teleport: 1301
message: The light jumps to one side and gets hotter.
