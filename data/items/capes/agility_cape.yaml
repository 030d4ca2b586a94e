name: Cape of Agility
aliases: [agility cape]
description: It has never been seen hanging straight down. In it, every step takes one tick.
value: 99000
tradeable: false
color: "DC"
equip_slot: cape
skill_cape: agility
move_ticks: 1
stats: {defense: 9, technology: 4}
