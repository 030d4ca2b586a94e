name: Reflex Trim
description: Shortens the way from eye to wrist. Adds 10% to Attack.
category: boost
level: 22
drain: 10
boosts: {attack: 10}
