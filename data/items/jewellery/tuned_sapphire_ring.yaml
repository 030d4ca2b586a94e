name: tuned sapphire ring
description: Mods leave by way of the stone, and come out narrower.
value: 1305
color: "21"
equip_slot: ring
stats: {science_attack: 12, science_defense: 8}
