name: Icarus signet
description: A boy and a sun, cut in noonstone. It can be worn either way up.
tradeable: false
value: 50000
color: "E2"
equip_slot: ring
stats: {attack: 8, defense: 8, strength: 6, ranged_strength: 6, technology: 6}
