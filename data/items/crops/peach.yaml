name: peach
description: Downy and real. The canteen in the market would rather you did not bring it in.
value: 210
food: {heal: 12}
