name: work cap
description: Grey canvas, with a pair of wings on the badge and someone else's sweat in the band.
value: 2
equip_slot: head
stats: {defense: 1}
