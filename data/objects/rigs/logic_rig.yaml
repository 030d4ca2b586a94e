name: logic rig
description: It considers each piece of scrap for a moment, then issues logic charges and a receipt.
color: "4E"
rig: {level: 40, xp: 6, output: logic_charge, extra_every: 15}
