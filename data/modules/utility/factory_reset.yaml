name: Factory Reset
description: Brings lowered levels back to normal.
type: utility
level: 39
xp: 27
cost: {thermal_charge: 2, coolant_charge: 2}
stim: {restore: true}
ticks: 10
