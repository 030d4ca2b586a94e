name: House deck
description: White enamel, with a row of bell pushes. Whatever is rung for, comes.
value: 110000
requirements: {science: 90}
equip_slot: weapon
stats: {science_attack: 95, science_defense: 22, technology: 5}
color: "D5"
weapon_type: deck
attack_type: science
speed: 4
supplies: [spark_charge, logic_charge, arc_charge]
