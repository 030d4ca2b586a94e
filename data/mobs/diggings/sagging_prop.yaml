name: sagging prop
description: >-
  It has to be cut out and a new one wedged in, quickly. An edge suits the job. Type {command}work prop{/}.
kind: task
hitpoints: 40
attack: 1
strength: 1
defense: 16
stats: {stab_defense: 40, slash_defense: -20, crush_defense: 30, ranged_defense: 80, science_defense: 30}
respawn_ticks: 20
death_message: The new prop takes the weight and starts complaining.
task:
  requirements: {mining: 15}
  xp: {attack: 110, construction: 60}
  pay: 30-45
