name: solar rig
description: A dish of mirrors with a ladle at the focus. It boils scrap down to solar charges.
color: "DC"
rig: {level: 90, xp: 8.5, output: solar_charge, extra_every: 9}
