name: tuned noonstone amulet
description: The wearer casts no shadow, and everyone nearby casts two.
value: 5600
color: "E2"
equip_slot: neck
stats: {attack: 18, defense: 12, strength: 12, ranged_strength: 7, technology: 5}
