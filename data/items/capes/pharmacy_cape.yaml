name: Cape of Pharmacy
aliases: [pharmacy cape]
description: To be worn twice daily, after food.
value: 99000
tradeable: false
color: "DC"
equip_slot: cape
skill_cape: pharmacy
stats: {defense: 9, technology: 4}
