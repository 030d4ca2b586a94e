name: silt bank
description: >-
  A bank of black silt, half across the culvert. It comes away best in slices. Type {command}work{/} to start.
kind: task
hitpoints: 13
defense: 1
science: 1
stats: {defense: 20, slash_defense: -30}
respawn_ticks: 15
death_message: The last of the silt slides off down the channel.
task: {xp: {strength: 39, farming: 20}, pay: 7-10}
