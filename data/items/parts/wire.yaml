name: wire
description: An arm's length of copper wire, chewed bare.
value: 2
stackable: true
color: "AD"
