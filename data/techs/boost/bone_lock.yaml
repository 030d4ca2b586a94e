name: Bone Lock
description: Bolts the ribs together until further notice. Adds 15% to Defense.
category: boost
level: 34
drain: 20
boosts: {defense: 15}
