name: raw boar meat
description: A heavy joint with bristles in the rind.
value: 28
