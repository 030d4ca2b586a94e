name: cobalt ore
description: Pink on the outside and blue in the furnace. It needs carbon ore beside it.
value: 96
color: "21"
