name: pest cloak
description: Office grey, and treated against bites, stings and appeals.
value: 1500
requirements: {assassin: 30}
equip_slot: cape
stats: {attack: 3, defense: 5}
tradeable: false
color: "6C"
