name: gyro
description: Still spinning, and reluctant to go round corners. There is much to salvage in it.
value: 70
salvage: {level: 40, xp: 90}
