name: panther hide
description: Black, with the breeder's trademark showing in a certain light.
value: 220
