name: Cape of Science
aliases: [science cape]
description: The lining is covered in a proof, which continues on the collar.
value: 99000
tradeable: false
color: "DC"
equip_slot: cape
skill_cape: science
stats: {defense: 9, technology: 4}
