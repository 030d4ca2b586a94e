name: Gamekeeper Mode
description: Stillness and a good eye. Adds 15% to Ranged and Defense.
category: combo
level: 70
drain: 30
boosts: {ranged: 15, defense: 15}
