name: Deflector
description: Nudges small fast things aside. Cuts ranged damage by 40%.
category: protection
level: 39
drain: 20
