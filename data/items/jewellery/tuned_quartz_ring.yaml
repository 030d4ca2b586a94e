name: tuned quartz ring
description: It ticks once a second, and blows fall into time with it.
value: 33
color: "FF"
equip_slot: ring
stats: {attack: 2}
