name: Cape of Hacking
aliases: [hacking cape]
description: The cape seller's records show that it was paid for.
value: 99000
tradeable: false
color: "DC"
equip_slot: cape
skill_cape: hacking
stats: {defense: 9, technology: 4}
