name: uncut sapphire
description: A grey barrel of a stone, blue only when licked.
value: 400
color: "21"
