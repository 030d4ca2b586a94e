name: dirty dripmoss
description: A sodden wad, with things living in it.
value: 24
color: "65"
