name: tuned spinel ring
description: It gathers stray current from the air and feeds it to your battery.
value: 910
color: "C6"
equip_slot: ring
stats: {technology: 6}
