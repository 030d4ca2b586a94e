name: Cape of Ranged
aliases: [ranged cape]
description: Slit at the shoulder for a quiver. It is generally seen from a long way off.
value: 99000
tradeable: false
color: "DC"
equip_slot: cape
skill_cape: ranged
stats: {defense: 9, technology: 4}
