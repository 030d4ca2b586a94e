name: Cape of Farming
aliases: [farming cape]
description: Sacking, tied with twine. Something is coming up in the hem.
value: 99000
tradeable: false
color: "DC"
equip_slot: cape
skill_cape: farming
stats: {defense: 9, technology: 4}
