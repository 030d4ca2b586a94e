name: lump of clay
description: Grey and cold, with a thumbprint in it. A kiln makes it into bowls and bricks.
value: 3
color: "B4"
