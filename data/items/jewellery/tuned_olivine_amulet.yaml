name: tuned olivine amulet
description: Blows slide a finger's width aside, which is often enough.
value: 67
color: "70"
equip_slot: neck
stats: {defense: 6}
