name: tomato
description: Warm from the vine and splitting at the shoulder.
value: 8
food: {heal: 3}
