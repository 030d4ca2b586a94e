name: Stoker's shovel
description: Worn to a razor by two centuries of feeding a fire that was out.
value: 40000
requirements: {attack: 75, strength: 75}
equip_slot: weapon
stats: {slash_attack: 112, crush_attack: 90, strength: 160}
color: "D5"
weapon_type: shovel
attack_type: slash
speed: 5
two_handed: true
