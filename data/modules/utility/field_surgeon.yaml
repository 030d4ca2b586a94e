name: Field Surgeon
description: Reprints the worst parts. Heals 16.
type: utility
level: 76
xp: 46
cost: {null_charge: 2, logic_charge: 1}
stim: {heal: 16}
ticks: 10
