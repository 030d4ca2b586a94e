name: Old Ninety's lamp
description: The headlamp of a machine that never saw anything but rock. It shows where to hit.
value: 7000
requirements: {defense: 50}
equip_slot: head
stats: {attack: 7, defense: 20, technology: 3}
color: "D5"
