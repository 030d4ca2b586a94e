name: Shift Mode
description: The factory setting for labourers. Adds 5% to Attack, Strength and Defense.
category: combo
level: 29
drain: 12
boosts: {attack: 5, strength: 5, defense: 5}
