name: Quick Clot
description: Hitpoints come back twice as fast.
category: utility
level: 13
drain: 3
regeneration: 2
