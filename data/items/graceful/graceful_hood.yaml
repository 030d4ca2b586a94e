name: graceful hood
description: A sweep's silk cap, cut to slip through the air. Each piece of Graceful shortens a step.
value: 400
tradeable: false
color: "99"
equip_slot: head
graceful: true
