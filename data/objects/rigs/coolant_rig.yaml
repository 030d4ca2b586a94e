name: coolant rig
description: A sweating tangle of pipe that swallows scrap and coughs up coolant charges.
color: "2D"
rig: {level: 10, xp: 4.5, output: coolant_charge, extra_every: 12}
