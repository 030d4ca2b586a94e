name: Cape of Woodcutting
aliases: [woodcutting cape]
description: Checked in red and black. It falls exactly where the wearer intends.
value: 99000
tradeable: false
color: "DC"
equip_slot: cape
skill_cape: woodcutting
stats: {defense: 9, technology: 4}
