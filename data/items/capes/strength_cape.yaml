name: Cape of Strength
aliases: [strength cape]
description: Let out twice across the back, and fastened with a mooring shackle.
value: 99000
tradeable: false
color: "DC"
equip_slot: cape
skill_cape: strength
stats: {defense: 9, technology: 4}
