name: bear hide
description: A great deal of white fur, with a great deal of bear recently inside it.
value: 370
