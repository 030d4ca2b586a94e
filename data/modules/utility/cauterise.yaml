name: Cauterise
description: Closes a wound, loudly. Heals 4.
type: utility
level: 10
xp: 13
cost: {spark_charge: 3, coolant_charge: 1}
stim: {heal: 4}
ticks: 10
