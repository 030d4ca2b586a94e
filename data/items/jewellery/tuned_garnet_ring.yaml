name: tuned garnet ring
description: It sends a twitch up the forearm at the right moment in a swing.
value: 290
color: "A0"
equip_slot: ring
stats: {strength: 3}
