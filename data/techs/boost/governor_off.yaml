name: Governor Off
description: Removes the limit that stops muscles breaking bones. Adds 15% to Strength.
category: boost
level: 37
drain: 20
boosts: {strength: 15}
