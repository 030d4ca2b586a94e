name: thermal charge
aliases: [charges]
description: A pellet of stored Noon. Foundry hands keep one in each boot.
value: 9
stackable: true
color: "D0"
