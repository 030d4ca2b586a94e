name: arc rig
description: Two copper globes in a cage. Scrap thrown between them comes down as arc charges.
color: "75"
rig: {level: 60, xp: 7, output: arc_charge, extra_every: 17}
