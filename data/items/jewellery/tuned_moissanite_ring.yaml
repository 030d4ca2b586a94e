name: tuned moissanite ring
description: The specks of light now gather on the weak point of whatever you face.
value: 3750
color: "9F"
equip_slot: ring
stats: {attack: 12}
