name: packed snow
description: >-
  It has been falling into the dish since the last Listener with a good back. Anything heavy will shift it.
  Type {command}work snow{/}.
kind: task
hitpoints: 80
attack: 1
strength: 1
defense: 40
stats: {stab_defense: 40, slash_defense: 10, crush_defense: -20, ranged_defense: 90}
respawn_ticks: 25
death_message: A slab of snow slides off the lip of the dish, and the metal rings.
task:
  xp: {defense: 250, firemaking: 120}
  pay: 90-140
