name: graceful boots
description: Split at the toe, and soft enough to tell slate from tile.
value: 400
tradeable: false
color: "99"
equip_slot: feet
graceful: true
