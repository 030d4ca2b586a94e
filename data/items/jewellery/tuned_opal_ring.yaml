name: tuned opal ring
description: The colours line up in bars whenever a deck is near.
value: 205
color: "C3"
equip_slot: ring
stats: {science_attack: 5, science_defense: 3}
