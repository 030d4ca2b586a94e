name: Cape of Fishing
aliases: [fishing cape]
description: Oilskin, and said by its owner to have been much bigger.
value: 99000
tradeable: false
color: "DC"
equip_slot: cape
skill_cape: fishing
stats: {defense: 9, technology: 4}
