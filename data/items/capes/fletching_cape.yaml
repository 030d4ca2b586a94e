name: Cape of Fletching
aliases: [fletching cape]
description: Three rows of feathers keep the wearer pointing forwards.
value: 99000
tradeable: false
color: "DC"
equip_slot: cape
skill_cape: fletching
stats: {defense: 9, technology: 4}
