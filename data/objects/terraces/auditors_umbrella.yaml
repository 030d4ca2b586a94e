name: umbrella
description: Still furled as it left the shop, on a world with a roof. The label says 8.
