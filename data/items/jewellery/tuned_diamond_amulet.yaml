name: tuned diamond amulet
description: Rain, wax and arrows all tend to land next to you.
value: 2550
color: "E7"
equip_slot: neck
stats: {defense: 20, technology: 3}
