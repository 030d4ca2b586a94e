name: null rig
description: A black slot in a black box. It takes scrap without a sound and leaves null charges.
color: "F4"
rig: {level: 70, xp: 7.5, output: null_charge, extra_every: 18}
