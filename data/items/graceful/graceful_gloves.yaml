name: graceful gloves
description: Chalk is woven into the palms.
value: 400
tradeable: false
color: "99"
equip_slot: hands
graceful: true
