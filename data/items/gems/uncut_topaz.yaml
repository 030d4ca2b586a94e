name: uncut topaz
description: A straw-coloured prism that will split if spoken to sharply.
value: 140
color: "DC"
