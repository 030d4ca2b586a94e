name: lump of wax
description: A fist of white wax, still soft from the fall. There is something dark in the middle.
tradeable: false
aliases: [lump]
