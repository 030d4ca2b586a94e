name: core
description: The part of a machine that minded. Salvaging it is the best schooling there is.
value: 420
salvage: {level: 80, xp: 280}
