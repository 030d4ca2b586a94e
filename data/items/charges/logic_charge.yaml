name: logic charge
aliases: [charges]
description: A wafer holding one decision, not yet made.
value: 14
stackable: true
color: "4E"
