name: Cape of Thieving
aliases: [thieving cape]
description: It has someone else's name tape in it, and eleven inside pockets.
value: 99000
tradeable: false
color: "DC"
equip_slot: cape
skill_cape: thieving
stats: {defense: 9, technology: 4}
