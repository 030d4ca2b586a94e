name: Cape of Mining
aliases: [mining cape]
description: Beating it yields about a bar a week.
value: 99000
tradeable: false
color: "DC"
equip_slot: cape
skill_cape: mining
stats: {defense: 9, technology: 4}
