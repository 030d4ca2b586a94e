name: flux rig
description: A ring of magnets in which scrap circles faster and faster until it is flux charges.
color: "C9"
rig: {level: 80, xp: 8, output: flux_charge, extra_every: 9}
