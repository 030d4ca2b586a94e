name: seep
description: >-
  A wet place in the dam, getting wetter. Clay has to be rammed into it. Type {command}work{/} to start.
kind: task
hitpoints: 62
defense: 33
science: 25
stats: {defense: 45, crush_defense: -55}
respawn_ticks: 15
death_message: The seep dries. The Cistern will never know.
task: {requirements: {strength: 50}, xp: {strength: 186, construction: 145}, pay: 224-326}
