name: Crumple Field
description: Gives way so that you need not. Cuts melee damage by 40%.
category: protection
level: 43
drain: 20
