name: pest badge
description: A tin disc on a chain, authorising the bearer. It does not say to do what.
value: 300
requirements: {assassin: 10}
equip_slot: neck
stats: {attack: 5, strength: 2}
tradeable: false
color: "6C"
