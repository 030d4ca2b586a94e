name: pinch of saffron
description: Three red threads, in a box much larger than they are.
value: 420
