name: Eating and drinking
category: Combat
aliases: [drink, food, stims, boosts]
description: |-
  {command}eat bread{/} restores hitpoints. {command}eat{/} alone picks whichever meal best fits the damage. You can eat once in three
  ticks, and each meal puts off your next attack by three.

  {command}drink stim{/} takes one dose, from an opened one first. It does not slow your attack. A stim may raise a level, restore
  lowered ones, charge your battery or keep off a hazard.

  Boosts don't stack, and wear off by a level each minute. Neither command interrupts what you are doing.
