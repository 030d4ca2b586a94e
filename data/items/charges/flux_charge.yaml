name: flux charge
aliases: [charges]
description: A ring that drags at every buckle you own.
value: 60
stackable: true
color: "C9"
