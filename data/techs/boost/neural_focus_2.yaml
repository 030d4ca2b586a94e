name: Neural Focus II
description: Borrows the part that remembers birthdays. Adds 10% to Science.
category: boost
level: 28
drain: 10
boosts: {science: 10}
