name: solar charge
aliases: [charges]
description: Kept in a tin, and counted by feel.
value: 85
stackable: true
color: "DC"
