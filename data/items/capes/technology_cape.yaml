name: Cape of Technology
aliases: [technology cape]
description: A row of small lamps along the hem shows that it is on.
value: 99000
tradeable: false
color: "DC"
equip_slot: cape
skill_cape: technology
stats: {defense: 9, technology: 4}
