name: Cold Shoulder
description: Keeps acid and sunglare off for three minutes.
type: utility
level: 64
xp: 40
cost: {arc_charge: 1, coolant_charge: 5}
stim: {protects: [acid, heat], protect_ticks: 300}
ticks: 10
