name: dirty blue sorrel
description: Pulled up whole, along with a fair part of the bed.
value: 58
color: "65"
