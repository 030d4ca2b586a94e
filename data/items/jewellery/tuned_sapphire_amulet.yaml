name: tuned sapphire amulet
description: A needle of light has appeared in the window, and follows trouble about.
value: 1305
color: "21"
equip_slot: neck
stats: {attack: 12, strength: 5}
