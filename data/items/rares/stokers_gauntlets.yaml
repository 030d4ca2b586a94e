name: Stoker's gauntlets
description: Jointed iron, each the size of a loaf. They close harder than the hand inside asks.
value: 30000
requirements: {defense: 70}
equip_slot: hands
stats: {attack: 8, defense: 12, strength: 9}
color: "D5"
