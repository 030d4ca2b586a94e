name: Brownout
description: A hit lowers Attack and Strength by 8.
type: combat
level: 67
xp: 32
cost: {arc_charge: 1, logic_charge: 1}
max_hit: 16
weakens: {attack: 8, strength: 8}
