name: graceful legs
description: Sprung with rubber down the back, so that each stride starts the next.
value: 400
tradeable: false
color: "99"
equip_slot: legs
graceful: true
