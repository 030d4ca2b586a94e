name: Neural Focus
description: Turns down the rest of the head. Adds 5% to Science.
category: boost
level: 11
drain: 5
boosts: {science: 5}
