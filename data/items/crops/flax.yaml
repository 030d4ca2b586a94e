name: flax
description: A hank of tough stalks. A spinning wheel makes thread or bowstring of it, and a loom linen.
value: 4
