name: Torque Boost
description: Runs the shoulders above their rating. Adds 10% to Strength.
category: boost
level: 19
drain: 10
boosts: {strength: 10}
