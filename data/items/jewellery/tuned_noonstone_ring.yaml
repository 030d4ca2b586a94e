name: tuned noonstone ring
description: A pulse beats in it, slightly ahead of your own and rather stronger.
value: 5600
color: "E2"
equip_slot: ring
stats: {attack: 8, strength: 8, ranged_strength: 6, technology: 3}
