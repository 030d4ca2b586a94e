name: graceful top
description: It has no pockets, seams or anything else that a gutter could catch.
value: 400
tradeable: false
color: "99"
equip_slot: body
graceful: true
