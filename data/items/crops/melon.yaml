name: melon
description: It answers a knock with a low, expensive note.
value: 150
food: {heal: 10}
