name: cup of whey
aliases: [whey]
description: What the cheese did not want.
value: 1
food: {heal: 1}
