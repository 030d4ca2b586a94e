name: thermal rig
description: An oven with no fuel line. Scrap goes in cold and comes out as thermal charges.
color: "D0"
rig: {level: 30, xp: 5.5, output: thermal_charge, extra_every: 14}
