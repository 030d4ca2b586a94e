name: split pipe
description: >-
  A split as long as an arm, with a patch ready to be hammered over it. Type {command}work{/} to start.
kind: task
hitpoints: 22
defense: 6
science: 5
stats: {defense: 25, crush_defense: -35}
respawn_ticks: 15
death_message: The bubbles stop. A new one starts, thoughtfully, farther along.
task: {requirements: {strength: 10}, xp: {strength: 66, smithing: 37}, pay: 24-36}
