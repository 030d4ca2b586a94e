name: tuned garnet amulet
description: The lamp is lit. Everything you lift seems to have been hollowed out.
value: 290
color: "A0"
equip_slot: neck
stats: {strength: 8}
