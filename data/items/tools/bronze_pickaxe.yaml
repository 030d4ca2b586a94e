name: bronze pickaxe
description: A soft bronze head on a length of conduit. It mines, slowly, from your pack or your hand.
value: 19
color: "AC"
tool_type: pickaxe
tool_speed: 5
equip_slot: weapon
weapon_type: pickaxe
attack_type: stab
speed: 5
stats: {stab_attack: 3, strength: 4}
