name: kinetic rig
description: A drop hammer that falls on scrap and somehow keeps the blow, as kinetic charges.
color: "F9"
rig: {level: 20, xp: 5, output: kinetic_charge, extra_every: 13}
