name: glowing weed
description: >-
  It is choking the pond's intake, and grows back while being looked at. It needs cutting. Type
  {command}work{/} to start.
kind: task
hitpoints: 82
defense: 46
science: 35
stats: {defense: 55, slash_defense: -65}
respawn_ticks: 15
death_message: The weed is forked into a lead bin, where it goes on growing.
task: {requirements: {strength: 70}, xp: {strength: 246, farming: 219}, pay: 399-581}
