name: Grip Assist
description: Helps with jars, and with mauls. Adds 5% to Strength.
category: boost
level: 4
drain: 5
boosts: {strength: 5}
