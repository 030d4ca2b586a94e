name: raw trout
description: It has spent its life swimming up an aerator, and is all muscle.
value: 18
