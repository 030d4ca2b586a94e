name: Listener's earmuffs
description: Bear fur outside, and inside, a very good pair of headphones.
tradeable: false
equip_slot: head
stats: {defense: 14, ranged_attack: 8, science_attack: 8, technology: 3}
