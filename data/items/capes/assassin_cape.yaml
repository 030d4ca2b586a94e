name: Cape of Assassin
aliases: [assassin cape]
description: "Black, with a Pest Office stamp on the hem: NO FURTHER ACTION."
value: 99000
tradeable: false
color: "DC"
equip_slot: cape
skill_cape: assassin
stats: {defense: 9, technology: 4}
