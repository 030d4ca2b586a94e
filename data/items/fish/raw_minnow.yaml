name: raw minnow
description: A finger of fish, slightly warm from the coolant.
value: 3
