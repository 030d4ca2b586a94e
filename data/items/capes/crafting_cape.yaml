name: Cape of Crafting
aliases: [crafting cape]
description: The owner has unpicked it and sewn it again properly.
value: 99000
tradeable: false
color: "DC"
equip_slot: cape
skill_cape: crafting
stats: {defense: 9, technology: 4}
