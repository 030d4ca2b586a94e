name: Wire Saw
description: Saws one log into planks where it fell.
type: processing
level: 66
xp: 39
cost: {arc_charge: 1, kinetic_charge: 2}
station: sawmill
ticks: 3
