name: raw lanternfish
description: It goes on glowing for a day, so it is hard to lose in a pack.
value: 360
