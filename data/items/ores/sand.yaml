name: sand
description: Filter sand, washed more often than anyone who handles it. A kiln turns it to glass.
value: 4
color: "DF"
