name: Old Ninety's drill
description: Old Ninety's pilot bit, with a grip welded on. It mines as well as it stabs.
value: 9000
requirements: {attack: 50, mining: 55}
equip_slot: weapon
stats: {stab_attack: 72, strength: 62}
color: "D5"
weapon_type: pickaxe
attack_type: stab
speed: 4
tool_type: pickaxe
tool_speed: 3.6
