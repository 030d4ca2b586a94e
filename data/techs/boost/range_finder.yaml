name: Range Finder
description: Puts small numbers beside things. Adds 5% to Ranged.
category: boost
level: 9
drain: 5
boosts: {ranged: 5}
