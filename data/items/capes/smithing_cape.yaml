name: Cape of Smithing
aliases: [smithing cape]
description: Leather, and so full of spark holes that it has constellations.
value: 99000
tradeable: false
color: "DC"
equip_slot: cape
skill_cape: smithing
stats: {defense: 9, technology: 4}
