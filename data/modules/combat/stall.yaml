name: Stall
description: A hit puts off the target's next attack.
type: combat
level: 37
xp: 20
cost: {kinetic_charge: 2, coolant_charge: 1}
max_hit: 8
stun_ticks: 2
