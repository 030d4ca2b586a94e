name: burnt fuse
description: A glass fuse with a black smear inside. Working out what blew it trains Technology.
value: 2
salvage: {level: 1, xp: 5}
