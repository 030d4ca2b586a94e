name: swollen drum
description: >-
  A drum blown up as round as a pig. It must be pierced before it sees to that itself. Type {command}work{/}
  to start.
kind: task
hitpoints: 52
defense: 26
science: 20
stats: {defense: 40, stab_defense: -50}
respawn_ticks: 15
death_message: The drum lets out a long breath and sinks.
task: {requirements: {strength: 40}, xp: {strength: 156, crafting: 113}, pay: 156-226}
