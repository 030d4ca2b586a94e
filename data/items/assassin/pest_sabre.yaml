name: pest sabre
description: Awarded for long service. The blade is engraved with a list, most of it crossed out.
value: 15000
requirements: {assassin: 70, attack: 70}
equip_slot: weapon
stats: {stab_attack: 50, slash_attack: 92, strength: 86}
color: "6C"
weapon_type: sword
attack_type: slash
speed: 4
tradeable: false
