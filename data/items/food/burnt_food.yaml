name: burnt food
description: There was a recipe. The compost bin need never know which.
value: 1
