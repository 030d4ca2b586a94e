name: onion
description: The first thing in the pan, whatever the second turns out to be.
value: 4
