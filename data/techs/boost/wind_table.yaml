name: Wind Table
description: Knows what the fans are doing. Adds 10% to Ranged.
category: boost
level: 25
drain: 10
boosts: {ranged: 10}
