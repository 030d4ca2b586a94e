name: Quick Cure
description: Tans one hide without the vat, or the smell.
type: processing
level: 27
xp: 20
cost: {kinetic_charge: 1, coolant_charge: 2}
station: tanning_vat
ticks: 3
