name: pest helm
description: The senior officer's helmet, with a sight over one eye and a clip for the form.
value: 6000
requirements: {assassin: 50, defense: 40}
equip_slot: head
stats: {attack: 6, defense: 22, strength: 4, ranged_strength: 3}
tradeable: false
color: "6C"
