name: tuned spinel amulet
description: A second, smaller battery, with a flutter like a caught moth.
value: 910
color: "C6"
equip_slot: neck
stats: {defense: 4, technology: 10}
