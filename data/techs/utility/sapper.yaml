name: Sapper
description: Each hit that hurts a mob takes a level off its Attack and Strength.
category: utility
level: 74
drain: 16
weakens: {attack: 1, strength: 1}
