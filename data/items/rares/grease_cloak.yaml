name: grease cloak
description: A sheet of wet wipes and tallow, felted by the current. Blades skid off, and so do friends.
value: 900
requirements: {defense: 20}
equip_slot: cape
stats: {defense: 3, slash_defense: 6, stab_defense: 4}
color: "D5"
