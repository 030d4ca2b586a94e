name: rubble
description: >-
  A cartload of roof, on the floor. Something heavy and blunt breaks it up best. Type {command}work rubble{/}.
kind: task
hitpoints: 25
attack: 1
strength: 1
defense: 8
stats: {stab_defense: 10, slash_defense: 60, crush_defense: -20, ranged_defense: 80, science_defense: 20}
respawn_ticks: 15
death_message: The last of the rubble goes into the cart. Some more arrives.
task:
  xp: {strength: 70, mining: 35}
  pay: 15-25
drops:
  - {table: ores_low, weight: 3}
  - {table: gems_low, weight: 1}
  - {nothing: true, weight: 6}
