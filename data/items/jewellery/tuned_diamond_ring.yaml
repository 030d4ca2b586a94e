name: tuned diamond ring
description: A hard, thin field stands off the knuckles and spreads up the arm.
value: 2550
color: "E7"
equip_slot: ring
stats: {defense: 14}
