name: Steady Hand
description: Cancels the shake. Adds 5% to Attack.
category: boost
level: 7
drain: 5
boosts: {attack: 5}
