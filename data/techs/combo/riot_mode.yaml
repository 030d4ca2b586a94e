name: Riot Mode
description: Voids the warranty. Adds 15% to Attack, Strength and Defense.
category: combo
level: 80
drain: 36
boosts: {attack: 15, strength: 15, defense: 15}
