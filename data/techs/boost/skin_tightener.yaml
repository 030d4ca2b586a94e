name: Skin Tightener
description: Draws the skin up a notch. Adds 5% to Defense.
category: boost
level: 1
drain: 5
boosts: {defense: 5}
