name: slumped rack
description: >-
  Two fuel racks are leaning together and getting ideas. They are best knocked apart from a distance. Type
  {command}work{/} to start.
kind: task
hitpoints: 72
defense: 40
science: 30
stats: {defense: 50, ranged_defense: -60}
respawn_ticks: 15
death_message: The racks swing upright, and the glow drops to a night light.
task: {requirements: {strength: 60}, xp: {strength: 216, smithing: 180}, pay: 306-445}
