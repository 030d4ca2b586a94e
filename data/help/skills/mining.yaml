name: Mining
category: Skills
aliases: [pickaxe, ore]
description: |-
  Carry a pickaxe and {command}mine{/} a rock: {command}mine copper{/}. Most rocks give one ore and then need a few moments, so the first swing to land gets it. {command}mine all copper{/} keeps you at it until your inventory is full.

  Gem rocks give uncut gems for Crafting. Ore goes to a furnace: see {command}help smithing{/}.

  {command}skills mining{/} lists the rocks and pickaxes by level. See also {command}help gathering{/}.
