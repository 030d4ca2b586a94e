name: dirty frostlace
description: Frozen into a clod. Thawing it too fast leaves only the clod.
value: 130
color: "65"
