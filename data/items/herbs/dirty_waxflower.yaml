name: dirty waxflower
description: Sealed in its own drippings, like a letter.
value: 280
color: "65"
