name: half tomato pie
description: The half that was going to be for someone else.
value: 12
food: {heal: 8}
