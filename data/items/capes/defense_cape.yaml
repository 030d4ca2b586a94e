name: Cape of Defense
aliases: [defense cape]
description: Ninety-nine levels old and not a mark on it.
value: 99000
tradeable: false
color: "DC"
equip_slot: cape
skill_cape: defense
stats: {defense: 9, technology: 4}
