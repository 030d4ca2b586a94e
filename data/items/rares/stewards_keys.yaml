name: Steward's keys
description: A key to every door on Icarus, on a ring that goes round the neck. It is mostly a responsibility.
value: 90000
requirements: {defense: 85}
equip_slot: neck
stats: {attack: 22, defense: 16, strength: 14, ranged_strength: 9, technology: 8}
color: "D5"
