name: brass button
description: Off a company uniform. Any shop will give a few credits for it.
value: 8
stackable: true
color: "DE"
