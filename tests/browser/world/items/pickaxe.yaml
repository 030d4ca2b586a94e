name: pickaxe
tool_type: pickaxe
equip_slot: weapon
weapon_type: pickaxe
