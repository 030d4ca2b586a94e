name: uncut olivine
description: A green grain prised from the iron, like a pea from a pudding.
value: 25
color: "70"
