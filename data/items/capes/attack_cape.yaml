name: Cape of Attack
aliases: [attack cape]
description: It has one cut in it, dead centre, made by the owner at the fitting.
value: 99000
tradeable: false
color: "DC"
equip_slot: cape
skill_cape: attack
stats: {defense: 9, technology: 4}
