name: postal cap
description: Red, with a stiff peak. Dogs can see it from anywhere.
tradeable: false
equip_slot: head
stats: {defense: 8, science_attack: 4, technology: 2}
