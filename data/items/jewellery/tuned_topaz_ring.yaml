name: tuned topaz ring
description: The hand that wears it stops shaking, even after coffee.
value: 660
color: "DC"
equip_slot: ring
stats: {ranged_attack: 7, ranged_strength: 2}
