name: Luggage Tag
description: The Steward sends on one more item when you die.
category: utility
level: 31
drain: 3
keep_items: 1
