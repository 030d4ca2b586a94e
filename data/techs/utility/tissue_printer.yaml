name: Tissue Printer
description: Hitpoints come back five times as fast.
category: utility
level: 64
drain: 10
regeneration: 5
