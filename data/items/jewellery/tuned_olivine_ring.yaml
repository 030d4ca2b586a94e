name: tuned olivine ring
description: It tightens just before something hits you.
value: 65
color: "70"
equip_slot: ring
stats: {defense: 4}
