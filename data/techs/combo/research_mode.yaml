name: Research Mode
description: Nothing else seems to matter. Adds 15% to Science and Defense.
category: combo
level: 77
drain: 30
boosts: {science: 15, defense: 15}
