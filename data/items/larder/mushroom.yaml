name: mushroom
description: Pale and plump. It was grown in the Drains, on what is in the Drains.
value: 4
food: {heal: 2}
