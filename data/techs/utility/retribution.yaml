name: Retribution
description: Empties the battery into whatever kills you.
category: utility
level: 50
drain: 5
