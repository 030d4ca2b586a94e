name: Tench's watch
description: Engraved TO W. TENCH, FOR PUNCTUALITY. It is his fourth best thing.
tradeable: false
