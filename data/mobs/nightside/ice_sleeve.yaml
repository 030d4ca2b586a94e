name: ice sleeve
description: >-
  A length of the main, inside a metre of ice. A point cracks it best. Type {command}work sleeve{/}.
kind: task
hitpoints: 90
attack: 1
strength: 1
defense: 45
stats: {stab_defense: -20, slash_defense: 60, crush_defense: 10, ranged_defense: 80, science_defense: 10}
respawn_ticks: 20
death_message: The ice falls away, and the pipe gives one warm knock.
task:
  requirements: {mining: 45}
  xp: {strength: 280, mining: 140}
  pay: 110-160
drops:
  - {table: ores_mid, weight: 2}
  - {table: gems_mid, weight: 1}
  - {nothing: true, weight: 7}
