name: tuned moissanite amulet
description: It crackles in a fight and has to be earthed before a bath.
value: 3750
color: "9F"
equip_slot: neck
stats: {attack: 15, strength: 10, ranged_strength: 4}
