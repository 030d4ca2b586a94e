name: Null Pocket
description: Removes a cupful of wherever it lands.
type: combat
level: 72
xp: 34
cost: {null_charge: 1, coolant_charge: 2}
max_hit: 23
