name: Hitpoints
category: Skills
aliases: [health]
description: |-
  Your Hitpoints level is the damage that you can take. It starts at 10, and trains whenever you hurt a creature, in any style. {command}hp{/} shows what you have left.

  You regain one hitpoint a minute. To be quicker about it, {command}eat{/}. For what happens at none, see {command}help death{/}.
