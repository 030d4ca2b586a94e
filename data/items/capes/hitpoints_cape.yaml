name: Cape of Hitpoints
aliases: [hitpoints cape]
description: More darn than cloth, and still going.
value: 99000
tradeable: false
color: "DC"
equip_slot: cape
skill_cape: hitpoints
stats: {defense: 9, technology: 4}
