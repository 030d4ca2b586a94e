name: tuned quartz amulet
description: It hums higher when you are pointing at something.
value: 36
color: "FF"
equip_slot: neck
stats: {attack: 4}
