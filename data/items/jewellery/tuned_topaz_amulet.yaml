name: tuned topaz amulet
description: It swings to show the wind, indoors or out.
value: 660
color: "DC"
equip_slot: neck
stats: {ranged_attack: 13, ranged_strength: 3}
