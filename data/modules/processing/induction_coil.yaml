name: Induction Coil
description: Smelts one bar in the hand. Hold it by the edges.
type: processing
level: 43
xp: 28
cost: {thermal_charge: 3}
station: furnace
ticks: 3
