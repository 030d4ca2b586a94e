name: Death
category: Combat
aliases: [dying, die, respawn]
description: |-
  At no hitpoints you die, and wake somewhere safe. You keep your skills, your bank, and your three most valuable items, worn or carried. One arrow counts as one item.

  Everything else, and all the credits on you, stays where you fell. It is kept for you for ten minutes, and then it is gone. If a player killed you, it is kept for them.

  Quitting is barred in a fight, and dropping your link leaves your body in it. The way out is to {command}flee{/}.
