name: handful of coffee
description: A handful of red cherries, for which people have moved house.
value: 85
