name: Cape of Construction
aliases: [construction cape]
description: Hung dead level, with a pencil behind the clasp.
value: 99000
tradeable: false
color: "DC"
equip_slot: cape
skill_cape: construction
stats: {defense: 9, technology: 4}
