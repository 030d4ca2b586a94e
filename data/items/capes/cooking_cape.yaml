name: Cape of Cooking
aliases: [cooking cape]
description: An apron, worn backwards by right.
value: 99000
tradeable: false
color: "DC"
equip_slot: cape
skill_cape: cooking
stats: {defense: 9, technology: 4}
