name: Bubble
description: Keeps vacuum and radiation off for three minutes.
type: utility
level: 86
xp: 51
cost: {flux_charge: 2, null_charge: 1}
stim: {protects: [vacuum, radiation], protect_ticks: 300}
ticks: 10
