name: Corroder
description: Each hit that hurts a mob takes a level off its Defense.
category: utility
level: 55
drain: 12
weakens: {defense: 1}
