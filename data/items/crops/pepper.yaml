name: pepper
description: Small, wrinkled and used in the Foundry for settling bets.
value: 26
