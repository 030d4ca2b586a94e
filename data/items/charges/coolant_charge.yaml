name: coolant charge
aliases: [charges]
description: A blue capsule that sweats in the hand.
value: 4
stackable: true
color: "2D"
