name: helion ore
description: Crust that has been through two hundred Noons, and ticks as it cools. Pinion starts here.
value: 1400
color: "DE"
