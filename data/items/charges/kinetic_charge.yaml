name: kinetic charge
aliases: [charges]
description: A shove, put by for later. It will not lie still on a table.
value: 6
stackable: true
color: "F9"
