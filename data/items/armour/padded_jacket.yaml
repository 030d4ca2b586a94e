name: padded jacket
description: Quilted from duct lagging. The label in the collar says GUEST.
value: 6
equip_slot: body
stats: {defense: 3}
