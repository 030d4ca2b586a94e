name: Cape of Scavenging
aliases: [scavenging cape]
description: No part of it was a cape before.
value: 99000
tradeable: false
color: "DC"
equip_slot: cape
skill_cape: scavenging
stats: {defense: 9, technology: 4}
