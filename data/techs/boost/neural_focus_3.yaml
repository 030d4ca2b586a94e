name: Neural Focus III
description: Borrows the part that blinks. Adds 15% to Science.
category: boost
level: 47
drain: 20
boosts: {science: 15}
