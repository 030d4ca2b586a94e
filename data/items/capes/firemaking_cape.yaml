name: Cape of Firemaking
aliases: [firemaking cape]
description: Rather shorter than when it was issued.
value: 99000
tradeable: false
color: "DC"
equip_slot: cape
skill_cape: firemaking
stats: {defense: 9, technology: 4}
