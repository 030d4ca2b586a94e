name: tuned opal amulet
description: It has found a programme, and murmurs the sums for your next mod.
value: 210
color: "C3"
equip_slot: neck
stats: {science_attack: 10}
