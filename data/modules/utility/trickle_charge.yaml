name: Trickle Charge
description: Puts 8 points in your battery.
type: utility
level: 54
xp: 35
cost: {phase_charge: 2, spark_charge: 5}
stim: {battery: 8}
ticks: 10
