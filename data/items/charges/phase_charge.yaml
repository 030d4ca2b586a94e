name: phase charge
aliases: [charges]
description: It is generally in the other pocket.
value: 20
stackable: true
color: "8D"
