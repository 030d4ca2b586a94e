name: squash
description: The size of a helmet, and about as easy to get into.
value: 48
