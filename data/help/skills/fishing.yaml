name: Fishing
category: Skills
aliases: [bait, rod]
description: |-
  {command}fish{/} at a fishing spot. Look at the spot to see whether it takes a net, a pot, a harpoon or a rod. A rod uses one bait for each catch.

  Spots never run out, but they wander. When yours moves, look in the rooms nearby.

  Raw fish heals nothing until you {command}cook{/} it.

  {command}skills fishing{/} lists the fish by level. See also {command}help gathering{/}.
